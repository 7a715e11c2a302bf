#include "irace/tune/tuning.hpp"

#include <csignal>

#include <boost/filesystem/operations.hpp>

#include "embedded/driver_R.hpp"
#include "irace/tune/workers.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/config/config_file.hpp"
#include "solver/config/parameter_table.hpp"
#include "solver/io/output_file.hpp"
#include "solver/io/text.hpp"
#include "solver/io/text_file.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

constexpr int tuning_format = 1;
constexpr const char* mark_name = "skd-tune.format";

constexpr std::string_view irace_remedy =
    "Install it with 'apt install r-cran-irace' or from conda-forge (r-irace), or load your cluster's R "
    "module "
    "and run install.packages(\"irace\")";

void require_known_format(const Path& folder) {
    boost::system::error_code ignored;
    if (!exists(folder / mark_name, ignored)) {
        fail(ExitCode::bad_input, "{} is not a tuning; skd-tune init makes one", folder.string());
    }
    if (const std::string format(trimmed(read_text(folder / mark_name)));
        format != std::to_string(tuning_format)) {
        fail(ExitCode::bad_input, "{} is a tuning of format {}, and this skd-tune knows only format {}",
             folder.string(), format, tuning_format);
    }
}

/// Passes on whole lines of what comes in pieces.
std::function<void(std::string_view)> by_lines(const std::function<void(std::string_view)>& on_line) {
    return [on_line, pending = std::string()](std::string_view piece) mutable {
        pending += piece;
        for (auto end = pending.find('\n'); end != std::string::npos; end = pending.find('\n')) {
            on_line(std::string_view(pending).substr(0, end));
            pending.erase(0, end + 1);
        }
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

}  // namespace

Tuning::Tuning(const CommandLine& line) : folder_(line.operands().front()) {
    require_known_format(folder_);
    base_ = read_configuration(folder_ / "base.yaml");
    workers_ = simultaneous_runs(line, base_);
}

void Tuning::mark(const Path& folder) { write_file(folder / mark_name, fmt::format("{}\n", tuning_format)); }

Path Tuning::mark_file() const { return folder_ / mark_name; }

Arguments Tuning::list(const std::string& name) const {
    const std::string text = read_text(folder_ / name);
    LineReader reader(text, (folder_ / name).string());
    Arguments entries;
    while (reader.advance()) {
        const std::string_view entry = trimmed(reader.line().substr(0, reader.line().find('#')));
        if (!entry.empty()) entries.emplace_back(entry);
    }
    if (entries.empty()) reader.refuse("it lists no instance");
    return entries;
}

Command Tuning::command(Arguments words) const {
    return {std::move(words), folder_, {{"SKD_TARGET_RUNNER", target_runner().string()}}};
}

std::vector<Costs> Tuning::evaluate(const std::vector<Configuration>& configurations,
                                    const Arguments& instances, std::string_view what) const {
    std::vector costs(configurations.size(), Costs(instances.size()));
    // Instance by instance, so that a change in the machine's load touches all configurations alike.
    work_with_progress(configurations.size() * instances.size(), workers_, what, [&](std::size_t task) {
        const std::size_t row = task % configurations.size();
        const std::size_t column = task / configurations.size();
        std::string call = fmt::format("./target-runner 0 0 {} {}", column + 1, instances[column]);
        for (const auto& [name, value] : configurations[row].values()) {
            call += fmt::format(" --{}={}", name, shell_quoted(value));
        }
        const Outcome outcome = run_process(command({"/bin/sh", "-c", "exec " + call}));
        const auto words = split_words(outcome.output);
        const auto cost = words.empty() ? std::nullopt : parse_number(words.front());
        if (!outcome.succeeded() || !outcome.errors.empty() || !cost) {
            fail(ExitCode::bad_input, "in {}, this call failed: {}\n{}", folder_.string(), call,
                 trimmed(outcome.errors + outcome.output));
        }
        costs[row][column] = *cost;
    });
    return costs;
}

std::vector<Arguments> Tuning::ask_r(const Arguments& call,
                                     const std::function<void(std::string_view)>& on_line) const {
    if (!find_program("Rscript"))
        fail(ExitCode::bad_input, "irace needs R, and there is no Rscript on PATH. {}", irace_remedy);
    Command r = command({"Rscript", "-e", "eval(parse(text=Sys.getenv('SKD_DRIVER')))"});
    r.words.insert(r.words.end(), call.begin(), call.end());
    r.environment["SKD_DRIVER"] = embedded::driver_R;
    std::vector<Arguments> answers;
    r.on_output = by_lines([&](std::string_view line) {
        if (line.starts_with("skd ")) {
            const auto words = split_words(line);
            answers.emplace_back(words.begin() + 1, words.end());
        } else if (on_line) {
            on_line(line);
        }
    });
    const Outcome outcome = run_until_signal(r);
    if (!outcome.succeeded()) {
        fail(ExitCode::bad_input, "irace stopped with status {} in {}:\n{}", outcome.exit_code,
             folder_.string(), trimmed(outcome.errors));
    }
    return answers;
}

std::string Tuning::irace_version() const {
    const auto answers = ask_r({"tell_version"});
    if (answers.empty()) {
        fail(ExitCode::bad_input, "{} has no irace 3.5 or later. {}", find_program("Rscript")->string(),
             irace_remedy);
    }
    return answers.front().front();
}

std::vector<Elite> Tuning::elites() const {
    if (!exists(folder_ / "irace.Rdata")) return {};
    std::vector<Elite> elites;
    for (const Arguments& words : ask_r({"tell_elites"})) {
        elites.push_back({words.front(), configuration_of_flags({words.begin() + 1, words.end()})});
    }
    return elites;
}

std::vector<Elite> Tuning::final_elites() const {
    std::vector<Elite> found = elites();
    if (found.empty()) {
        fail(ExitCode::bad_input, "the race has not finished; skd-tune run {} goes on with it",
             shell_quoted(folder_.string()));
    }
    return found;
}

Path target_runner() { return this_program().parent_path() / "skd-target-runner"; }

Configuration configuration_of_flags(const Arguments& flags) {
    return configuration_from(*CommandLine::parse({.groups = run_flags()}, flags));
}

std::string config_text(const Configuration& configuration, const std::set<std::string_view>& without) {
    std::string text = configuration.preset() ? fmt::format("preset: {}\n", *configuration.preset()) : "";
    for (const Parameter* parameter : all_parameters()) {
        if (configuration.values().contains(parameter->name) && !without.contains(parameter->name)) {
            text += fmt::format("{}: {}\n", parameter->name, configuration.value(*parameter));
        }
    }
    return text;
}

}  // namespace skd
