#pragma once

#include "irace/runner/cost.hpp"

namespace skd {

/// What irace calls an experiment: one run of a configuration on an instance, with one seed.
struct Experiment {
    Configuration configuration{parameter_table()};  // the seed included
    RunOptions options;
    TuningCost cost;
    /// The time after which irace has no more use for the run.
    std::optional<Seconds> bound;
};

/// What the target runner tells irace of an experiment.
struct Answer {
    double cost = 0;
    Seconds time{};  // positive and within the bound, or irace 4 would abort
};

/// Makes the run, and gives its answer and its whole result. Fails as solve() does, and with
/// Fault::bad_setting if the cost is a time to target and there is no reference front or no time limit.
[[nodiscard]] std::pair<Answer, Result> run_experiment(const Instance& instance,
                                                       const Experiment& experiment);

}  // namespace skd
