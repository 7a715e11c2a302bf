#include "solver/cli/run_flags.hpp"
#include "solver/cli/solve_command.hpp"

namespace skd {
namespace {

void solve_with_any_algorithm(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        solve_syntax(
            "skd-solve INSTANCE [flags]",
            "Searches for the routes that trade distance against waiting time, and prints one number, lower\n"
            "being better: minus the front's normalised hypervolume, or the distance with --objective cost.",
            run_flags()),
        arguments);
    if (line) solve_and_print(*line, configuration_from(*line));
}

}  // namespace
}  // namespace skd

int main(int argc, char** argv) { return skd::run_program(argc, argv, skd::solve_with_any_algorithm); }
