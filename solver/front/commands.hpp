#pragma once

#include "solver/cli/program.hpp"

// The subcommands of skd-front, which docs/fronts.md describes. Each takes the arguments after its name.
namespace skd {

void check_command(const Arguments& arguments);
void score_command(const Arguments& arguments);
void merge_command(const Arguments& arguments);
void export_command(const Arguments& arguments);
void plot_command(const Arguments& arguments);
void similarity_command(const Arguments& arguments);

}  // namespace skd
