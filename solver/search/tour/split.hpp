#pragma once

#include "solver/search/local/plan.hpp"
#include "solver/search/preference.hpp"

namespace skd {

/// Prins's Split. A giant tour is an order of all customers. This cuts it into the feasible routes that have
/// the least weighted sum and fit the fleet. If no cuts fit the fleet, it gives the best of those with the
/// fewest routes.
[[nodiscard]] Solution split(const Instance& instance, const Tour& giant_tour, WeightVector weight_vector);

/// Puts the plan's routes end to end and splits them again. Gives the plan's own solution if the new one is
/// worse, and is no nearer to fitting the fleet.
[[nodiscard]] Solution split_again(const Plan& plan, const Preference& preference);

}  // namespace skd
