#pragma once

#include "solver/pareto/point.hpp"

namespace skd {

/// The corners, by rising cost, of the region that at least `level` of the fronts each dominate.
[[nodiscard]] Front attainment_surface(const std::vector<Front>& fronts, std::size_t level);

}  // namespace skd
