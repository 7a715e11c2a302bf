#pragma once

#include "solver/algorithms/algorithm.hpp"

namespace skd::mols {

/// Iterated multi-objective local search (section 7.3.2 of the thesis). The search's front is its archive*.
[[nodiscard]] AlgorithmEntry entry();

}  // namespace skd::mols
