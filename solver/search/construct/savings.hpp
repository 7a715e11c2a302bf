#pragma once

#include "solver/model/solution.hpp"
#include "solver/pareto/scalar_cost.hpp"

namespace skd {

/// Two feasible starting solutions, one towards each end of the front.
struct SavingsSolutions {
    Solution cheap;
    Solution without_waiting;
};

/// Clarke and Wright's savings construction, over the arcs to near customers. It draws no random number.
/// While the routes outnumber the fleet it joins them even at a loss, but it may still end with too many.
[[nodiscard]] SavingsSolutions savings_solutions(const Instance& instance);

/// An estimate of the ideal and nadir points of the Pareto front. It depends on the instance alone, so runs
/// that are scored within these bounds can be compared.
[[nodiscard]] Bounds estimated_bounds(const SavingsSolutions& savings, const Conventions& conventions);

}  // namespace skd
