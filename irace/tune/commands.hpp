#pragma once

#include "solver/cli/program.hpp"

// The subcommands of skd-tune, which docs/tuning.md describes. Each takes the arguments after its name. It
// fails with an Error, and throws Interrupted if a signal stops irace.
namespace skd {

void init_command(const Arguments& arguments);
void run_command(const Arguments& arguments);
void elites_command(const Arguments& arguments);
void sensitivity_command(const Arguments& arguments);
void ablation_command(const Arguments& arguments);

}  // namespace skd
