// Crossover and mutation of giant tours, which Split then cuts into routes.
#pragma once

#include "solver/model/solution.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Partially mapped crossover (PMX) of two orders of 1..n. The child has the donor's customers at the indices
/// begin..end-1, and elsewhere follows `base` as far as it can.
[[nodiscard]] Tour pmx(const Tour& base, const Tour& donor, int begin, int end);

/// One of the two children of PMX, at random, for a random pair of cuts. Each parent's routes are lined up in
/// random order: in a fixed one, a converged population would breed nothing but copies of itself.
[[nodiscard]] Tour pmx(const Solution& first, const Solution& second, Random& random);

/// Exchanges two random customers, if the tour has two.
void swap_mutation(Tour& giant_tour, Random& random);

}  // namespace skd
