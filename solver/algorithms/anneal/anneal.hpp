#pragma once

#include "solver/algorithms/algorithm.hpp"

namespace skd::anneal {

/// The default algorithm: long annealings by ruin and recreate find good solutions, and short tasks spread
/// them along the front. docs/default-algorithm.md explains it.
[[nodiscard]] AlgorithmEntry entry();

}  // namespace skd::anneal
