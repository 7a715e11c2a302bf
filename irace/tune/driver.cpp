#include "irace/tune/driver.hpp"

#include <csignal>
#include <fstream>

#include <boost/algorithm/string/split.hpp>
#include <boost/filesystem/operations.hpp>

#include "embedded/driver_R.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

constexpr std::string_view how_to_install =
    "Install it with 'apt install r-cran-irace' or from conda-forge (r-irace), "
    "or load your cluster's R module and run install.packages(\"irace\")";

/// Passes on whole lines of what comes in pieces.
std::function<void(std::string_view)> by_lines(const LineListener& listener) {
    return [listener, pending = std::string()](std::string_view piece) mutable {
        pending += piece;
        std::size_t start = 0;
        for (auto end = pending.find('\n'); end != std::string::npos; end = pending.find('\n', start)) {
            listener(std::string_view(pending).substr(start, end - start));
            start = end + 1;
        }
        pending.erase(0, start);
    };
}

/// R's forked workers hang for ever unless they end with it. So it gets a process group, as any command with
/// a deadline does, under a shell that passes on the SIGTERM by which it learns of our death.
Outcome run_until_signal(Command command) {
    command.words.insert(
        command.words.begin(),
        {"/bin/sh", "-c", R"(trap 'trap - TERM; kill -TERM -$$' TERM; "$@" & wait $!)", "sh"});
    command.deadline = Deadline{.interrupt = &catch_interrupts()};
    Outcome outcome = run_process(command);
    for (const int number : {SIGINT, SIGTERM}) static_cast<void>(std::signal(number, SIG_DFL));
    if (command.deadline->interrupted()) throw Interrupted();
    return outcome;
}

/// Calls a function of the driver, and returns the words of each of its answers.
std::vector<Arguments> ask_r(const Tuning& tuning, const Arguments& call, const LineListener& listener = {}) {
    if (!find_program("Rscript")) {
        fail(Fault::bad_input, "irace needs R, and there is no Rscript on PATH. {}", how_to_install);
    }
    Command r = tuning.command({"Rscript", "-e", "eval(parse(text=Sys.getenv('SKD_DRIVER')))"});
    r.words.insert(r.words.end(), call.begin(), call.end());
    r.environment["SKD_DRIVER"] = embedded::driver_R;
    std::vector<Arguments> answers;
    r.on_output = by_lines([&](std::string_view line) {
        if (line.starts_with("skd ")) {
            const auto words = split_words(line);
            answers.emplace_back(words.begin() + 1, words.end());
        } else if (listener) {
            listener(line);
        }
    });
    const Outcome outcome = run_until_signal(r);
    if (!outcome.succeeded()) {
        fail(Fault::bad_input, "irace stopped with status {} in {}:\n{}", outcome.exit_code,
             tuning.folder().string(), trimmed(outcome.errors));
    }
    return answers;
}

std::vector<Arguments> ask_r_with_log(const Tuning& tuning, const Arguments& call, const char* log_name,
                                      const LineListener& listener) {
    std::ofstream log((tuning.folder() / log_name).string());
    return ask_r(tuning, call, [&](std::string_view line) {
        log << line << '\n' << std::flush;
        listener(line);
    });
}

/// What the flags of an answer set. They follow its first `skipped` words.
Configuration configuration_in(const Arguments& answer, int skipped) {
    const Arguments flags(answer.begin() + skipped, answer.end());
    return configuration_from(*CommandLine::parse({.groups = run_flags()}, flags));
}

}  // namespace

IraceVersions irace_versions(const Tuning& tuning) {
    const auto answers = ask_r(tuning, {"tell_versions"});
    if (answers.empty()) {
        fail(Fault::bad_input, "{} has no irace 3.5 or later. {}", find_program("Rscript")->string(),
             how_to_install);
    }
    const Arguments& words = answers.front();
    return {words.front(), words.size() > 1 ? std::optional(words[1]) : std::nullopt};
}

void run_irace(const Tuning& tuning, const LineListener& listener) {
    ask_r_with_log(tuning, {"race", std::to_string(tuning.workers())}, "irace.log", listener);
}

std::vector<Elite> elites_if_finished(const Tuning& tuning) {
    if (!exists(tuning.folder() / "irace.Rdata")) return {};
    std::vector<Elite> elites;
    for (const Arguments& words : ask_r(tuning, {"tell_elites"}))
        elites.push_back({words.front(), configuration_in(words, 1)});
    return elites;
}

std::vector<Elite> final_elites(const Tuning& tuning) {
    std::vector<Elite> elites = elites_if_finished(tuning);
    if (elites.empty()) {
        fail(Fault::bad_input, "the race has not finished; skd-tune run {} goes on with it",
             shell_quoted(tuning.folder().string()));
    }
    return elites;
}

std::vector<Configuration> single_changes(const Tuning& tuning) {
    std::vector<Configuration> changes;
    for (const Arguments& flag : ask_r(tuning, {"tell_neighbours"}))
        changes.push_back(configuration_in(flag, 0));
    return changes;
}

std::vector<AblationStep> run_ablation(const Tuning& tuning, const Arguments& instances,
                                       const LineListener& listener) {
    Arguments call{"ablate", std::to_string(tuning.workers())};
    call.insert(call.end(), instances.begin(), instances.end());
    std::vector<AblationStep> path;
    for (const Arguments& words : ask_r_with_log(tuning, call, "ablation.log", listener)) {
        Costs& costs = path.emplace_back(AblationStep{configuration_in(words, 1)}).costs;
        Arguments numbers;
        boost::split(numbers, words.front(), [](char letter) { return letter == ','; });
        for (const std::string& number : numbers) costs.push_back(parse_number(number).value());
    }
    return path;
}

}  // namespace skd
