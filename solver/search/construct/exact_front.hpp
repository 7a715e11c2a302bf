#pragma once

#include "solver/model/solution.hpp"

namespace skd {

/// Up to this many customers, all routes (at most 110,000) are listed in a few milliseconds.
inline constexpr int most_exact_customers = 8;

/// The true Pareto front within the fleet, by dynamic programming over sets of customers. It is empty if no
/// solution is feasible. The time grows factorially, so keep to most_exact_customers or very few more.
[[nodiscard]] Archive<Solution> exact_front(const Instance& instance);

}  // namespace skd
