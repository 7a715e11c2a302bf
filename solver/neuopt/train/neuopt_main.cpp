#include "solver/neuopt/train/commands.hpp"

int main(int argc, char** argv) {
    using namespace skd::neuopt;
    return skd::run_program(argc, argv, [](const skd::Arguments& arguments) {
        skd::run_subcommand(
            "skd-neuopt",
            {{"solve", "solve one TSP or CVRP instance with NeuOpt", solve_command},
             {"evaluate", "compare NeuOpt with the default algorithm on a set of instances",
              evaluate_command},
             {"train", "train a network, by imitation or by reinforcement learning", train_command}},
            arguments);
    });
}
