#pragma once

#include "solver/algorithms/algorithm.hpp"

namespace skd::mols {

/// MOLS, iterated multi-objective local search (section 7.3.2 of the thesis). It explores a bounded archive,
/// and the search's front is the unbounded one that the thesis writes as archive*.
[[nodiscard]] AlgorithmEntry entry();

}  // namespace skd::mols
