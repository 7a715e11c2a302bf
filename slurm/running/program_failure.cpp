#include "slurm/running/program_failure.hpp"

#include <csignal>
#include <cstring>

#include "solver/support/input_file.hpp"

namespace skd::campaigns {
namespace {

std::string cause_of(const Outcome& outcome) {
    if (outcome.stopped) return "stopped, a minute after twice its time limit";
    std::string cause = fmt::format("exit code {}", outcome.exit_code);
    if (const int signal = outcome.exit_code - 128; signal > 0 && signal < SIGRTMIN) {
        cause = fmt::format("signal {} ({}{})", signal, strsignal(signal),
                            signal == SIGKILL ? ", perhaps for lack of memory" : "");
    }
    std::string_view last_line;
    for (LineReader reader(outcome.errors, ""); reader.advance();) last_line = reader.line();
    return last_line.empty() ? cause : fmt::format("{}: {:.500}", cause, last_line);
}

}  // namespace

ProgramFailure::ProgramFailure(const Outcome& outcome)
    : Error(Fault::no_solution, cause_of(outcome)),
      interrupted_(!outcome.stopped &&
                   (outcome.exit_code == 128 + SIGTERM || outcome.exit_code == 128 + SIGINT)) {}

}  // namespace skd::campaigns
