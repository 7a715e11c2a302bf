#include "slurm/running/worker.hpp"

#include <csignal>
#include <thread>

#include <boost/filesystem/operations.hpp>

#include "slurm/store/provenance.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/support/output_file.hpp"

namespace skd::campaigns {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler counts them
std::atomic<unsigned> resumptions = 0;

void require_recorded_hash(const RecordedAlgorithm& recorded, const std::string& file) {
    const auto known = recorded.files.find(file);
    if (known != recorded.files.end() && known->second != hash_of_named_file(file, recorded.folder)) {
        fail(Fault::bad_input, "{} is not the file that it was when and where the run was queued{}", file,
             file.find('/') == std::string::npos ? "; name a program by its full path if PATH differs here"
                                                 : "");
    }
}

Instance with_hash(Instance instance, const std::string& hash) {
    if (instance.hash() != hash) fail(Fault::bad_input, "the instance has changed since the run was queued");
    return instance;
}

}  // namespace

Worker::Worker(const OutputFolder& output, const std::atomic<bool>& stop)
    : output_(output), manifest_(read_manifest(output)), stop_(&stop) {
    static_cast<void>(std::signal(SIGCONT, [](int) { ++resumptions; }));
}

bool Worker::attempt(const Run& run) const {
    if (is_whole_result(output_.result(run))) return true;
    make_folder(output_.runs(run.algorithm, run.instance));
    std::string cause;
    try {
        execute_unsuspended(run);
        remove(output_.failure(run));
        return true;
    } catch (const ProgramFailure& failure) {
        // Slurm signals the solver and us together, and the solver may be the first to hear.
        if (failure.interrupted()) std::this_thread::sleep_for(Seconds(0.2));
        cause = failure.what();
    } catch (const Error& error) {
        cause = with_advice(error, SettingsAre::yaml_keys);
    } catch (const std::exception& error) {
        cause = error.what();
    }
    if (!*stop_) write_file(output_.failure(run), cause + '\n');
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
        remove(output_.result(run));
    }
    fail(Fault::no_solution,
         "suspended in each of {} tries; use iterations, or a partition that does not suspend jobs",
         most_tries);
}

void Worker::execute(const Run& run) const {
    const RecordedAlgorithm& recorded = manifest_.algorithms.at(run.algorithm);
    const Method& method = recorded.method;
    const CampaignInstance& instance = manifest_.instances.at(run.instance);
    NamedValues values = method.settings;
    values["seed"] = std::to_string(run.seed);
    Deadline deadline{.interrupt = stop_};
    if (const auto limit = method.time_limit(instance.facts.customers)) {
        values["time-limit"] = fmt::format("{:.10g}", limit->count());
        deadline.limit = time_allowed(*limit);
    }
    for (const auto& [key, file] : method.start_files(run.instance, run.seed)) {
        require_recorded_hash(recorded, file);
        values[key] = located(file, recorded.folder).string();
    }
    if (method.outside()) {
        for (const std::string& word : method.command)
            require_recorded_hash(recorded, fill_placeholders(word, method.settings));
        values.insert({{"instance", instance.file.string()}, {"name", instance.name}});
        const OutsideSolver solver{method.command, method.settings, recorded.folder};
        const Result result = solver.solve(with_hash(instance.read(), instance.facts.hash), values, deadline);
        write_result(output_.result(run), result);
        return;
    }
    values.insert(instance.options.begin(), instance.options.end());
    values.insert({{"hash", instance.facts.hash}, {"output", output_.result(run).string()}});
    Command command{.words = {output_.build(recorded.build).string(), "solve", instance.file.string()},
                    .deadline = deadline};
    for (const auto& [name, value] : values) command.words.push_back(fmt::format("--{}={}", name, value));
    if (const Outcome outcome = run_process(command); !outcome.succeeded()) throw ProgramFailure(outcome);
}

void solve_for_worker(const std::vector<std::string>& arguments) {
    Syntax syntax{"skd-campaign solve INSTANCE --hash HASH --output FILE [flags]",
                  "Does one run for a worker. Unlike skd-solve, it saves nothing if it is interrupted.",
                  run_flags(), 1, 1};
    syntax.groups.push_back(
        {"Campaign",
         {{"hash", "HASH",
           "the instance's hash in manifest.json; the run fails if it has another (required)"}}});
    const auto line = CommandLine::parse(syntax, arguments);
    if (!line) return;
    const Configuration configuration = configuration_from(*line);
    const RunOptions options = run_options(*line);
    const Instance instance =
        with_hash(read_instance(line->operands().front(), instance_options(*line)), line->required("hash"));
    write_result(line->required("output"), solve(instance, configuration, options));
}

}  // namespace skd::campaigns
