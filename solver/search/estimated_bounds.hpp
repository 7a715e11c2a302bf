#pragma once

#include "solver/model/instance.hpp"
#include "solver/pareto/scalar_cost.hpp"

namespace skd {

/// A guess at the box of the Pareto front, from two quick constructions. It depends on the instance alone.
[[nodiscard]] Bounds estimated_bounds(const Instance& instance);

}  // namespace skd
