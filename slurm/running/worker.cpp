#include "slurm/running/worker.hpp"

#include <csignal>
#include <thread>

#include <boost/filesystem/operations.hpp>

#include "slurm/running/outside_run.hpp"
#include "slurm/running/program_failure.hpp"
#include "slurm/store/pinning.hpp"
#include "solver/cli/instance_flags.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/support/output_file.hpp"

namespace skd::campaigns {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler counts them
std::atomic<unsigned> resumptions = 0;

void require_pinned(const PinnedMethod& pinned, const std::string& file) {
    const auto known = pinned.files.find(file);
    if (known != pinned.files.end() && known->second != hash_of_named_file(file, pinned.folder)) {
        fail(Fault::bad_input, "{} is not the file that it was when and where the run was queued{}", file,
             file.find('/') == std::string::npos ? "; name a program by its full path if PATH differs here"
                                                 : "");
    }
}

}  // namespace

Worker::Worker(const Layout& layout, const std::atomic<bool>& stop)
    : layout_(layout), manifest_(read_manifest(layout)), stop_(&stop) {
    static_cast<void>(std::signal(SIGCONT, [](int) { ++resumptions; }));
}

bool Worker::attempt(const Run& run) const {
    if (is_whole_result(layout_.result(run))) return true;
    make_folder(layout_.runs(run.algorithm, run.instance));
    std::string cause;
    try {
        execute_unsuspended(run);
        remove(layout_.failure(run));
        return true;
    } catch (const ProgramFailure& failure) {
        // Slurm signals the solver and us together, and the solver may be the first to hear.
        if (failure.interrupted()) std::this_thread::sleep_for(Seconds(0.2));
        cause = failure.what();
    } catch (const std::exception& error) {
        cause = error.what();
    }
    if (!*stop_) write_file(layout_.failure(run), cause + '\n');
    return false;
}

/// The clock goes on while Slurm or Ctrl-Z suspends a run, which then has had less than its time.
void Worker::execute_unsuspended(const Run& run) const {
    constexpr int most_tries = 3;
    const bool timed = manifest_.algorithms.at(run.algorithm).method.time_limit(1).has_value();
    for (int tries = 0; tries < most_tries; ++tries) {
        const unsigned before = resumptions;
        execute(run);
        if (!timed || resumptions == before) return;
        remove(layout_.result(run));
    }
    fail(Fault::no_solution,
         "suspended in each of {} tries; use iterations, or a partition that does not suspend jobs",
         most_tries);
}

void Worker::execute(const Run& run) const {
    const PinnedMethod& pinned = manifest_.algorithms.at(run.algorithm);
    const Problem& problem = manifest_.instances.at(run.instance);
    NamedValues values = pinned.method.settings;
    values["seed"] = std::to_string(run.seed);
    Deadline deadline{.interrupt = stop_};
    if (const auto limit = pinned.method.time_limit(problem.facts.customers)) {
        values["time-limit"] = fmt::format("{:.10g}", limit->count());
        deadline.limit = 2 * *limit + Seconds(60);
    }
    for (const auto& [key, file] : pinned.method.start_files(run.instance, run.seed)) {
        require_pinned(pinned, file);
        values[key] = located(file, pinned.folder).string();
    }
    if (pinned.method.outside()) {
        for (const std::string& word : pinned.method.command)
            require_pinned(pinned, filled(word, pinned.method.settings));
        write_result(layout_.result(run), outside_run(pinned, problem, values, deadline));
        return;
    }
    values.insert(problem.options.begin(), problem.options.end());
    values.insert({{"hash", problem.facts.hash}, {"output", layout_.result(run).string()}});
    Command command{.words = as_flags(values), .deadline = deadline};
    command.words.insert(command.words.begin(),
                         {layout_.build(pinned.build).string(), "solve", problem.file.string()});
    if (const Outcome outcome = run_process(command); !outcome.succeeded()) throw ProgramFailure(outcome);
}

void solve_for_worker(const std::vector<std::string>& arguments) {
    Syntax syntax{"skd-campaign solve INSTANCE --hash HASH --output FILE [flags]",
                  "Does one run for a worker. Unlike skd-solve, it saves nothing if it is interrupted.",
                  run_flags(), 1, 1};
    syntax.groups.push_back({"Campaign", {{"hash", "HASH", "that the instance must have"}}});
    const auto line = CommandLine::parse(syntax, arguments);
    if (!line) return;
    const Configuration configuration = configuration_from(*line);
    const RunOptions options = run_options(*line);
    const Instance instance = read_instance(line->operands().front(), instance_options(*line));
    require_hash(instance, line->required("hash"));
    write_result(line->required("output"), solve(instance, configuration, options));
}

}  // namespace skd::campaigns
