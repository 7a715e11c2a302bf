#pragma once

#include "solver/algorithms/algorithm.hpp"

namespace skd::anneal {

/// The default algorithm. Simulated annealing with ruin and recreate finds good solutions, and short tasks
/// fill in the front between them. It accepts every instance. docs/default-algorithm.md explains it.
[[nodiscard]] AlgorithmEntry entry();

}  // namespace skd::anneal
