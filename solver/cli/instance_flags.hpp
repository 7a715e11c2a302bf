#pragma once

#include "solver/cli/command_line.hpp"
#include "solver/formats/instances/instance_file.hpp"

namespace skd {

/// The flags of every command that reads an instance.
[[nodiscard]] FlagGroup instance_flags();
/// What those flags say. Fails with Fault::bad_setting on a value out of range.
[[nodiscard]] InstanceOptions instance_options(const CommandLine& line);

/// Reads an instance as the flags say, under a progress bar if that takes long and --quiet is not given.
[[nodiscard]] InstanceFile load_instance(const CommandLine& line, const Path& path);

}  // namespace skd
