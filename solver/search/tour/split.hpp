#pragma once

#include "solver/search/local/plan.hpp"
#include "solver/search/preference.hpp"

namespace skd {

/// The feasible routes, cut from the giant tour, with the least weighted sum (Prins's Split) within the
/// fleet. If no cuts fit the fleet, the best of those with the fewest routes.
[[nodiscard]] Solution split(const Instance& instance, const Tour& giant_tour, WeightVector weights);

/// The plan's routes, put end to end and split again unless that is worse.
[[nodiscard]] Solution split_again(const Plan& plan, const Preference& preference);

}  // namespace skd
