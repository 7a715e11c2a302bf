#pragma once

#include "solver/algorithms/algorithm.hpp"

namespace skd::moead {

/// MOEA/D, the multi-objective evolutionary algorithm based on decomposition (chapter 3 of the thesis). Each
/// weight vector is a subproblem with one solution, and neighbouring subproblems share offspring.
[[nodiscard]] AlgorithmEntry entry();

}  // namespace skd::moead
