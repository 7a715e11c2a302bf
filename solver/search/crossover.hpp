#pragma once

#include "solver/model/random.hpp"
#include "solver/model/solution.hpp"

namespace skd {

/// Partially mapped crossover of two orders of 1..n: places begin..end-1 come from `donor`, the rest from
/// `base`.
[[nodiscard]] Tour pmx(const Tour& base, const Tour& donor, int begin, int end);

/// One of the two children, at random, for a random pair of cuts.
[[nodiscard]] Tour pmx(const Tour& first, const Tour& second, Random& random);

}  // namespace skd
