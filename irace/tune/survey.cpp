#include "irace/tune/survey.hpp"

#include <mutex>

#include "irace/tune/workers.hpp"
#include "solver/api/solve.hpp"
#include "solver/cli/instance_flags.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/cli/slow_work.hpp"
#include "solver/formats/results/result.hpp"

namespace skd {

InstanceSurvey survey_instances(std::vector<TuningInstance>& instances, const Configuration& base,
                                const Levels& algorithms, const CommandLine& line) {
    const Inputs inputs = run_options(line).inputs;
    InstanceSurvey survey;
    std::mutex mutex;
    const auto try_instance = [&](std::size_t index) {
        const Instance instance = instances[index].read(instance_options(line));
        instances[index].record = record_of(instance);
        for (const std::string& algorithm : algorithms) {
            Configuration chosen = base;
            chosen.set("algorithm", algorithm);
            if (const Verdict verdict = accepts(instance, chosen, inputs); !verdict) {
                const std::scoped_lock lock(mutex);
                survey.refusals.try_emplace(algorithm, verdict.refusal->at(instances[index].source.string()));
            }
        }
        const Seconds limit(run_settings(instance, base).time_limit);
        const std::scoped_lock lock(mutex);
        survey.longest_time_limit = std::max(survey.longest_time_limit, limit);
    };
    work_with_progress(instances.size(), simultaneous_runs(line, base), "checking instances", try_instance);
    return survey;
}

}  // namespace skd
