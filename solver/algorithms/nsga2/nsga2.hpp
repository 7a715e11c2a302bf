#pragma once

#include "solver/algorithms/algorithm.hpp"

namespace skd::nsga2 {

/// NSGA-II, the non-dominated sorting genetic algorithm (Deb et al., 2002), with the operators of the
/// thesis's MOEA/D.
[[nodiscard]] AlgorithmEntry entry();

}  // namespace skd::nsga2
