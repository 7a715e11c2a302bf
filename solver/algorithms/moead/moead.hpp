#pragma once

#include "solver/algorithms/algorithm.hpp"

namespace skd::moead {

/// MOEA/D (chapter 3 of the thesis): each weight vector is a subproblem with one solution, and near
/// subproblems share offspring.
[[nodiscard]] AlgorithmEntry entry();

}  // namespace skd::moead
