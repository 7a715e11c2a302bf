#pragma once

#include "solver/cli/command_line.hpp"
#include "solver/io/instance_file.hpp"

namespace skd {

/// The flags of every command that reads an instance.
[[nodiscard]] FlagGroup instance_flags();
[[nodiscard]] InstanceOptions instance_options(const CommandLine& line);

}  // namespace skd
