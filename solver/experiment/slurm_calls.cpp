#include "solver/experiment/slurm_calls.hpp"

#include <algorithm>

#include <unistd.h>

#include "solver/support/errors.hpp"
#include "solver/support/process.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// A user's defaults must not hide jobs from us, or rename the jobs and logs that we look for.
bool misleads(std::string_view variable) {
    const auto prefixes = {"SQUEUE_",       "SCANCEL_",      "SINFO_",       "SBATCH_JOB_NAME",
                           "SBATCH_ARRAY_", "SBATCH_OUTPUT", "SBATCH_ERROR", "SBATCH_WAIT="};
    return std::ranges::any_of(prefixes, [&](const char* prefix) { return variable.starts_with(prefix); });
}

}  // namespace

std::string ask_slurm(const std::vector<std::string>& words, const Path& directory) {
    if (!find_program(words.front()))
        fail(Fault::bad_input, "{} was not found: is Slurm installed here?", words.front());
    // sbatch does not fail on a full queue, but sleeps and tries again.
    Command command{.words = {"env"}, .directory = directory, .deadline = Deadline{.limit = Seconds(120)}};
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view variable = *entry;
        if (misleads(variable))
            command.words.push_back(fmt::format("--unset={}", variable.substr(0, variable.find('='))));
    }
    command.words.insert(command.words.end(), words.begin(), words.end());
    const Outcome outcome = run_process(command);
    if (!outcome.succeeded()) {
        fail(Fault::bad_input, "{} {}: {}", words.front(), outcome.stopped ? "did not answer" : "failed",
             trimmed(outcome.errors));
    }
    return outcome.output;
}

std::string sbatch(std::vector<std::string> arguments, const Path& directory) {
    arguments.insert(arguments.begin(), {"sbatch", "--parsable"});
    const std::string answer = ask_slurm(arguments, directory);
    // A site's wrapper may talk first, and a federation adds ";cluster".
    const auto said = split_words(answer);
    const std::string_view id = said.empty() ? "" : said.back().substr(0, said.back().find(';'));
    if (!parse_number(id)) fail(Fault::bad_input, "sbatch gave no job ID, but '{}'", trimmed(answer));
    return std::string(id);
}

}  // namespace skd
