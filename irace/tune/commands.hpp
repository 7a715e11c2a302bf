#pragma once

#include "solver/cli/program.hpp"

namespace skd {

void init_command(const Arguments& arguments);
void run_command(const Arguments& arguments);
void elites_command(const Arguments& arguments);
void sensitivity_command(const Arguments& arguments);
void ablation_command(const Arguments& arguments);

}  // namespace skd
