#include <boost/filesystem/exception.hpp>

#include "irace/tune/commands.hpp"
#include "solver/cli/command_line.hpp"

namespace skd {
namespace {

void tune(const Arguments& arguments) try {
    run_subcommand(
        "skd-tune",
        {{"init", "write a new tuning: a folder with all that irace needs", init_command},
         {"run", "run or resume a tuning, here or on Slurm", run_command},
         {"elites",
          "compare a tuning's best configurations with the defaults, and write them as config files",
          elites_command},
         {"sensitivity", "change the parameters of a tuning's best configuration one at a time",
          sensitivity_command},
         {"ablation", "go from a tuning's first configuration to its best, the most useful change first",
          ablation_command}},
        arguments);
} catch (const Interrupted&) {
    fmt::print(stderr, "Stopped. The same command goes on from here.\n");
} catch (const boost::filesystem::filesystem_error& error) {
    fail(Fault::cannot_write, "{}", error.what());
}

}  // namespace
}  // namespace skd

int main(int argc, char** argv) { return skd::run_program(argc, argv, skd::tune); }
