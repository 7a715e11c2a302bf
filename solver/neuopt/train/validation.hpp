#pragma once

#include "solver/api/solve.hpp"
#include "solver/experiment/statistics/sample.hpp"
#include "solver/neuopt/train/training.hpp"

// Measures a policy by its gap to the costs that the default algorithm finds.
namespace skd::neuopt {

/// A configuration of parameter_table() that minimises the cost alone, with these values.
[[nodiscard]] Configuration cost_configuration(
    std::initializer_list<std::pair<const char*, std::string>> values);

/// A run of the default algorithm. A few iterations per customer are all but optimal on small instances.
[[nodiscard]] Result reference_run(const Instance& instance, int iterations_per_customer);

/// The run's cost in the instance's units, or no_value if it found no solution.
[[nodiscard]] inline double cost_of(const RunRecord& run) { return run.score.value_or(no_value); }

/// The uniform instances of seed 4321, in each size of a training. The plan and the options must outlive it.
class Validation {
public:
    Validation(const TrainingPlan& plan, const TrainingOptions& options);

    /// The mean gap of a search with these weights, in percent, for each size. Throws Interrupted once the
    /// options say to stop.
    [[nodiscard]] std::vector<double> gaps(const Weights& weights);

private:
    const TrainingPlan* plan_;
    const TrainingOptions* options_;
    std::vector<Instance> instances_;
    std::vector<double> references_;  // 0 until first needed
};

}  // namespace skd::neuopt
