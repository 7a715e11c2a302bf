#include "irace/tune/survey.hpp"

#include <mutex>

#include "irace/tune/workers.hpp"
#include "solver/cli/instance_flags.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/cli/slow_work.hpp"
#include "solver/formats/results/result.hpp"

namespace skd {

InstanceSurvey survey_instances(std::vector<TuningInstance>& instances, const Configuration& base,
                                const Levels& algorithms, const CommandLine& line) {
    RunOptions options = run_options(line);
    options.bounds = Bounds{{0, 0}, {1, 1}};  // no score is needed, and estimating them takes time
    InstanceSurvey survey;
    std::mutex mutex;
    const auto try_instance = [&](std::size_t index) {
        const Instance instance = instances[index].read(instance_options(line));
        instances[index].record = record_of(instance);
        for (const std::string& algorithm : algorithms) {
            Configuration instant = base;
            instant.set("algorithm", algorithm);
            instant.set("time-limit", "0.001");
            try {
                static_cast<void>(run(instance, instant, options));
            } catch (const Error& error) {
                const std::scoped_lock lock(mutex);
                survey.refusals.try_emplace(algorithm, error.fault(),
                                            instances[index].source.string() + ": " + error.what());
            }
        }
        const Seconds limit(base.resolve(instance).settings.run.time_limit);
        const std::scoped_lock lock(mutex);
        survey.longest_time_limit = std::max(survey.longest_time_limit, limit);
    };
    work_with_progress(instances.size(), simultaneous_runs(line, base), "checking instances", try_instance);
    return survey;
}

}  // namespace skd
