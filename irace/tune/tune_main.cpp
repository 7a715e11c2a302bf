#include <boost/filesystem/exception.hpp>

#include "irace/tune/commands.hpp"
#include "irace/tune/driver.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

void tune(const Arguments& arguments) try {
    run_subcommand(
        "skd-tune",
        {{"init", "write a folder for irace", init_command},
         {"run", "run or resume the tuning, here or on Slurm", run_command},
         {"elites", "compare the elites with the defaults, and write them as config files", elites_command},
         {"sensitivity", "change the best elite's parameters one at a time", sensitivity_command},
         {"ablation", "go from the defaults to the best elite, the most useful change first",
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
