#include "solver/cli/solve_command.hpp"
#include "solver/neuopt/train/commands.hpp"

namespace skd::neuopt {
namespace {

void solve_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        solve_syntax("skd-neuopt solve INSTANCE [flags]",
                     "Solves a TSP or a CVRP by learned k-opt moves, and prints the best distance.\n"
                     "skd-solve --preset neuopt does the same, and starts sooner.",
                     search_flags()),
        arguments);
    if (line) solve_and_print(*line, search_configuration(*line));
}

void run_command(const Arguments& arguments) {
    run_subcommand("skd-neuopt",
                   {{"solve", "one TSP or CVRP", solve_command},
                    {"evaluate", "a set of them, against the default algorithm", evaluate_command},
                    {"train", "a network, by imitation or PPO", train_command}},
                   arguments);
}

}  // namespace
}  // namespace skd::neuopt

int main(int argc, char** argv) { return skd::run_program(argc, argv, skd::neuopt::run_command); }
