#pragma once

#include "solver/model/solution.hpp"
#include "solver/pareto/scalar_cost.hpp"

namespace skd {

struct SavingsSolutions {
    Solution cheap;
    Solution prompt;  // never waits
};

/// Clarke and Wright's construction over the arcs to near customers. It draws no random number, and joins
/// routes even at a loss while they outnumber the fleet, but may still end with too many.
[[nodiscard]] SavingsSolutions savings_solutions(const Instance& instance);

/// A guess at the box of the Pareto front, which depends on the instance alone.
[[nodiscard]] Bounds estimated_bounds(const SavingsSolutions& savings, const Conventions& conventions);

}  // namespace skd
