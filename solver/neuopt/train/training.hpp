#pragma once

#include "solver/neuopt/train/training_plan.hpp"

namespace skd::neuopt {

/// Trains in a folder, from its checkpoint if it has one, until the end or until it is told to stop.
/// Prints a line per validation, and returns whether it came to the end.
bool train(const TrainingPlan& plan, const Workplace& workplace);

}  // namespace skd::neuopt
