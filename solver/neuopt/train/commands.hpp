#pragma once

#include "solver/cli/command_line.hpp"
#include "solver/config/configuration.hpp"

namespace skd::neuopt {

void train_command(const Arguments& arguments);
void evaluate_command(const Arguments& arguments);

/// Those of run_flags() that bear on NeuOpt, less the `unwanted`.
[[nodiscard]] std::vector<FlagGroup> search_flags(const std::vector<std::string_view>& unwanted = {});

/// The preset neuopt, under what the line sets.
[[nodiscard]] Configuration search_configuration(const CommandLine& line);

}  // namespace skd::neuopt
