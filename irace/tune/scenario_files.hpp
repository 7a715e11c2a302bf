#pragma once

#include "irace/tune/scenario.hpp"

// A scenario as irace's input files, in the syntax that its versions 3.5 and 4 share.
namespace skd {

/// The content of parameters.txt.
[[nodiscard]] std::string parameters_text(const ParameterSpace& space);

/// The content of configurations.txt: the values that `configuration` has for the space's parameters.
[[nodiscard]] std::string configurations_text(const ParameterSpace& space,
                                              const Configuration& configuration);

/// Writes a whole tuning into `folder`, which exists and is empty. It gets a copy of every file that its runs
/// read, those that the flags of `line` name included, so that it can move to another machine.
/// Fails with Fault::cannot_write, or with Boost's filesystem_error if a copy fails.
void write_tuning(const Scenario& scenario, const CommandLine& line, const Path& folder);

}  // namespace skd
