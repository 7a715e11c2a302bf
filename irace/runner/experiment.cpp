#include "irace/runner/experiment.hpp"

#include <cmath>
#include <future>

#include "solver/model/objectives.hpp"

namespace skd {
namespace {

constexpr Seconds shortest_time_limit{0.001};

/// Stops a run when its front reaches the target, or at the cut-off.
class TargetWatch {
public:
    TargetWatch(const Instance& instance, const Experiment& experiment, Objective objective, Seconds cutoff)
        : instance_(&instance), stopwatch_(experiment.options.stopwatch), cutoff_(cutoff) {
        const Front& reference = *experiment.options.reference;
        if (objective == Objective::both) bounds_ = bounds_around(reference);
        const double best = score(non_dominated(reference));
        target_ = best + experiment.cost.target_gap / 100 * std::abs(best);
        timer_ = std::async(std::launch::async, [this, ended = ended_.get_future()] {
            ended.wait_for(cutoff_ - stopwatch_.elapsed());
            stop_ = true;
        });
    }
    TargetWatch(const TargetWatch&) = delete;
    TargetWatch& operator=(const TargetWatch&) = delete;
    ~TargetWatch() { ended_.set_value(); }

    void see(const Solution& solution) {
        if (reached_ || solution.vehicles() > instance_->max_vehicles()) return;
        if (!front_.add(solution.objectives(), {})) return;
        if (score(in_units(front_.points(), instance_->conventions())) > target_) return;
        if (const Seconds now = stopwatch_.elapsed(); now < cutoff_) reached_ = now;
        stop_ = true;
    }

    [[nodiscard]] const std::atomic<bool>& stop() const { return stop_; }
    [[nodiscard]] double target() const { return target_; }
    [[nodiscard]] std::optional<Seconds> reached() const { return reached_; }

private:
    [[nodiscard]] double score(Front front) const {
        return bounds_ ? scalar_cost(std::move(front), *bounds_) : front.front().cost;
    }

    const Instance* instance_;
    std::optional<Bounds> bounds_;  // none if the score is the distance
    Stopwatch stopwatch_;
    Seconds cutoff_;
    double target_ = 0;
    Archive<std::monostate> front_;
    std::optional<Seconds> reached_;
    std::atomic<bool> stop_ = false;
    std::promise<void> ended_;
    std::future<void> timer_;
};

/// The bound is the time limit, unless a shorter one is given. A run to a target keeps a longer one too and
/// is cut off instead: an algorithm paces itself by its limit, and capping must not change its search.
Configuration within_bound(const Instance& instance, const Experiment& experiment) {
    Configuration configuration = experiment.configuration;
    if (!experiment.bound) return configuration;
    const Seconds limit(run_settings(instance, configuration).time_limit);
    const bool given = configuration.values().contains("time-limit") && limit > Seconds{};
    const bool kept = limit <= *experiment.bound || experiment.cost.kind == TuningCost::Kind::time_to_target;
    if (given && kept) return configuration;
    configuration.set("time-limit",
                      fmt::format("{}", std::max(*experiment.bound, shortest_time_limit).count()));
    return configuration;
}

std::pair<Answer, Result> run_to_target(const Instance& instance, const Experiment& experiment,
                                        const Configuration& configuration) {
    RunOptions options = experiment.options;
    const RunSettings run = run_settings(instance, configuration);
    if (!options.reference) fail(Fault::bad_setting, "--cost time-to-target needs --reference");
    if (run.time_limit == 0) fail(Fault::bad_setting, "--cost time-to-target needs --time-limit or a bound");
    const Seconds limit(run.time_limit);
    const Seconds cutoff = std::min(limit, experiment.bound.value_or(limit));
    TargetWatch watch(instance, experiment, run.objective, cutoff);
    options.interrupt = &watch.stop();
    options.observe = [&](const Solution& solution) { watch.see(solution); };
    Result result = solve(instance, configuration, options);
    if (const auto time = watch.reached()) return {Answer{time->count(), *time}, std::move(result)};
    return {Answer{missed_target_cost(result.record.score, watch.target(), limit), cutoff},
            std::move(result)};
}

}  // namespace

std::pair<Answer, Result> run_experiment(const Instance& instance, const Experiment& experiment) {
    const Configuration configuration = within_bound(instance, experiment);
    if (experiment.cost.kind == TuningCost::Kind::time_to_target)
        return run_to_target(instance, experiment, configuration);
    Result result = solve(instance, configuration, experiment.options);
    const RunRecord& record = result.record;
    const double cost = experiment.cost.kind == TuningCost::Kind::anytime
                            ? anytime_cost(record, run_settings(instance, configuration))
                            : final_cost(record);
    const Seconds time = std::min(record.time, experiment.bound.value_or(record.time));
    return {Answer{cost, time}, std::move(result)};
}

}  // namespace skd
