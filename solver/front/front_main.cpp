#include "solver/cli/command_line.hpp"
#include "solver/front/commands.hpp"

namespace skd {
namespace {

void front_program(const Arguments& arguments) {
    run_subcommand(
        "skd-front",
        {{"check", "recompute results and .sol files against their instance", check_command},
         {"score", "compare fronts by hypervolume and other indicators, on common bounds", score_command},
         {"merge", "keep the non-dominated solutions of many runs", merge_command},
         {"export", "write a front as text or CSV, or a solution as a .sol file or a timetable",
          export_command},
         {"plot", "draw fronts, routes or anytime curves, or write a page to browse a front", plot_command},
         {"similarity", "measure how many arcs the close solutions of a run share", similarity_command}},
        arguments);
}

}  // namespace
}  // namespace skd

int main(int argc, char** argv) { return skd::run_program(argc, argv, skd::front_program); }
