#pragma once

#include "solver/neuopt/train/training_plan.hpp"

namespace skd::neuopt {

/// Instances of seed 4321, in each size of a training.
class Validation {
public:
    Validation(const TrainingPlan& plan, const Workplace& workplace);

    /// The mean gap to the default algorithm, in percent, by size.
    [[nodiscard]] std::vector<double> gaps(const Weights& weights);

private:
    const TrainingPlan* plan_;
    const Workplace* workplace_;
    std::vector<Instance> instances_;
    std::vector<double> references_;  // found when first needed
};

}  // namespace skd::neuopt
