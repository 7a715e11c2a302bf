#include "irace/runner/trial.hpp"

#include <cmath>
#include <future>

#include "solver/api/solve.hpp"
#include "solver/model/objectives.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

constexpr Seconds shortest_time_limit{0.001};

/// Stops a run when its front reaches the target, or at the cut-off.
class TargetWatch {
public:
    TargetWatch(const Instance& instance, const Trial& trial, std::optional<Bounds> bounds,
                Stopwatch stopwatch, Seconds cutoff)
        : instance_(&instance), bounds_(bounds), stopwatch_(stopwatch), cutoff_(cutoff) {
        const double best = score(non_dominated(*trial.reference));
        target_ = best + trial.cost.target_gap * std::abs(best);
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
/// is cut off instead: an algorithm paces itself by its limit, and capping must not change its course.
Configuration within_bound(const Instance& instance, const Trial& trial) {
    Configuration configuration = trial.configuration;
    if (!trial.bound) return configuration;
    const Seconds limit(run_settings(instance, configuration).time_limit);
    const bool given = configuration.values().contains("time-limit") && limit > Seconds{};
    if (!given || (limit > *trial.bound && trial.cost.kind != TuningCost::Kind::time_to_target)) {
        configuration.set("time-limit",
                          fmt::format("{}", std::max(*trial.bound, shortest_time_limit).count()));
    }
    return configuration;
}

TrialResult run_to_target(const Instance& instance, const Trial& trial, const Configuration& configuration) {
    RunOptions options = trial.options;
    const RunSettings budget = run_settings(instance, configuration);
    if (!trial.reference) fail(Fault::bad_setting, "--cost time-to-target needs --reference");
    if (budget.time_limit == 0)
        fail(Fault::bad_setting, "--cost time-to-target needs --time-limit or a bound");
    const Seconds limit(budget.time_limit);
    const Seconds cutoff = std::min(limit, trial.bound.value_or(limit));
    TargetWatch watch(instance, trial, budget.objective == Objective::both ? options.bounds : std::nullopt,
                      options.stopwatch, cutoff);
    options.interrupt = &watch.stop();
    options.observe = [&](const Solution& solution) { watch.see(solution); };
    Result result = solve(instance, configuration, options);
    const Answer answer =
        watch.reached() ? Answer{watch.reached()->count(), *watch.reached()}
                        : Answer{missed_target_cost(result.record.score, watch.target(), limit), cutoff};
    return {answer, std::move(result)};
}

}  // namespace

TrialResult run_trial(const Instance& instance, const Trial& trial) {
    const Configuration configuration = within_bound(instance, trial);
    if (trial.cost.kind == TuningCost::Kind::time_to_target) {
        return run_to_target(instance, trial, configuration);
    }
    Result result = solve(instance, configuration, trial.options);
    const RunRecord& record = result.record;
    const Answer answer{trial.cost.kind == TuningCost::Kind::anytime
                            ? anytime_cost(record, run_settings(instance, configuration))
                            : final_cost(record),
                        std::min(record.time, trial.bound.value_or(record.time))};
    return {answer, std::move(result)};
}

}  // namespace skd
