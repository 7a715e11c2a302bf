#pragma once

#include "solver/pareto/point.hpp"

namespace skd {

/// The box in which fronts are compared. `corner` is beyond `ideal` in both objectives.
struct Bounds {
    Point ideal;
    Point corner;

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

/// With a margin beyond `nadir` that gives a front's ends, and a single point, an area.
[[nodiscard]] Bounds bounds_between(Point ideal, Point nadir);
/// Of a non-empty front.
[[nodiscard]] Bounds bounds_around(const Front& reference);

/// Minus the normalised hypervolume: -1 for the ideal point, 0 for an empty front, and strictly lower for a
/// front that dominates another, since points beyond the corner are compressed rather than dropped.
[[nodiscard]] double scalar_cost(Front front, const Bounds& bounds);

/// The area that the points dominate, up to `corner`. Points beyond it add nothing.
[[nodiscard]] double hypervolume(Front points, Point corner);

}  // namespace skd
