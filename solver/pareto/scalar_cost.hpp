#pragma once

#include "solver/pareto/point.hpp"

namespace skd {

/// The box in which fronts are compared. `corner` is beyond `ideal` in both objectives.
struct Bounds {
    Point ideal;
    Point corner;

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

/// The box of a non-empty front, with a margin that gives its ends, and a single point, an area.
[[nodiscard]] Bounds bounds_around(const Front& reference);

/// Minus the normalised hypervolume: -1 for the ideal point, 0 for an empty front, and strictly lower for a
/// front that dominates another, since points beyond the corner are compressed rather than dropped.
[[nodiscard]] double scalar_cost(Front front, const Bounds& bounds);

}  // namespace skd
