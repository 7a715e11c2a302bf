#pragma once

#include "solver/model/solution.hpp"

namespace skd {

/// Up to here all routes, at most 110,000, are listed in a few milliseconds.
inline constexpr int most_exact_customers = 8;

/// The Pareto front itself, by dynamic programming over sets of customers. The time grows factorially.
[[nodiscard]] Archive<Solution> exact_front(const Instance& instance);

}  // namespace skd
