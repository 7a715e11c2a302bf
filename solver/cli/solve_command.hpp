#pragma once

#include "solver/cli/command_line.hpp"
#include "solver/config/configuration.hpp"

namespace skd {

/// Of a command that takes one instance, `groups` of run_flags(), and the flags for messages.
[[nodiscard]] Syntax solve_syntax(std::string usage, std::string description, std::vector<FlagGroup> groups);

/// Does one run, with progress, and prints its score.
void solve_and_print(const CommandLine& line, const Configuration& configuration);

}  // namespace skd
