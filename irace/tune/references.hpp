#pragma once

#include "irace/tune/instance_sets.hpp"
#include "solver/config/configuration.hpp"

namespace skd {

/// How many times a tuning run's budget goes into a reference front.
inline constexpr int reference_effort = 2;

/// The default algorithm's front, under the objective of `base`. Empty if it finds no solution.
[[nodiscard]] Front search_reference(const Instance& instance, const Configuration& base);

/// The front in the file of `folder` that has the instance's name, whatever its extension.
[[nodiscard]] Front given_reference(const Path& folder, const TuningInstance& instance);

}  // namespace skd
