#pragma once

#include <set>

#include "solver/cli/command_line.hpp"
#include "solver/config/configuration.hpp"

// The subcommands of skd-neuopt, and what those that search have in common.
namespace skd::neuopt {

void solve_command(const Arguments& arguments);
void evaluate_command(const Arguments& arguments);
void train_command(const Arguments& arguments);

/// The flags of run_flags() that bear on NeuOpt, less the `unwanted` ones.
[[nodiscard]] std::vector<FlagGroup> search_flags(std::set<std::string_view> unwanted = {});

/// The preset neuopt, with what the line sets. Fails with Fault::bad_setting if its --config file chooses
/// another algorithm.
[[nodiscard]] Configuration search_configuration(const CommandLine& line);

}  // namespace skd::neuopt
