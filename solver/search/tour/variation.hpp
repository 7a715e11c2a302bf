#pragma once

#include "solver/model/solution.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Partially mapped crossover of two orders of 1..n: places begin..end-1 come from `donor`, the rest from
/// `base`.
[[nodiscard]] Tour pmx(const Tour& base, const Tour& donor, int begin, int end);

/// One of the two children, at random, for a random pair of cuts. Each parent's routes are lined up in random
/// order: in a fixed one, a converged population would breed nothing but copies of itself.
[[nodiscard]] Tour pmx(const Solution& first, const Solution& second, Random& random);

/// Exchanges the customers at two random places.
void swap_mutation(Tour& giant_tour, Random& random);

}  // namespace skd
