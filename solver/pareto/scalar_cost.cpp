#include "solver/pareto/scalar_cost.hpp"

#include <algorithm>

namespace skd {
namespace {

/// Everything beyond the corner is squeezed into a rim of this width, the box being 1 wide.
constexpr double rim = 0.02;

/// The share of the box and its rim that lies beyond `value`: falling, smooth and always positive.
double room_beyond(double value, double ideal, double corner) {
    const double excess = (value - corner) / (corner - ideal);
    return (excess <= 0 ? rim - excess : rim * rim / (rim + excess)) / (1 + rim);
}

}  // namespace

Bounds bounds_between(Point ideal, Point nadir) {
    const double size = ideal.cost > 0 ? ideal.cost : 1;
    return {ideal,
            {nadir.cost + std::max(0.1 * (nadir.cost - ideal.cost), 0.05 * size),
             nadir.second + std::max(0.1 * (nadir.second - ideal.second), 0.01 * size)}};
}

Bounds bounds_around(const Front& reference) {
    const Front front = non_dominated(reference);
    return bounds_between({front.front().cost, front.back().second},
                          {front.back().cost, front.front().second});
}

double scalar_cost(Front front, const Bounds& bounds) {
    if (front.empty()) return 0;
    // Measured from the rim's far edge, so that remote points keep their precision.
    for (Point& point : front) {
        point = {-room_beyond(point.cost, bounds.ideal.cost, bounds.corner.cost),
                 -room_beyond(point.second, bounds.ideal.second, bounds.corner.second)};
    }
    return -hypervolume(std::move(front), Point{});
}

double hypervolume(Front points, Point corner) {
    double area = 0;
    double ceiling = corner.second;
    for (const Point point : non_dominated(std::move(points))) {
        if (point.cost >= corner.cost || point.second >= ceiling) continue;
        area += (corner.cost - point.cost) * (ceiling - point.second);
        ceiling = point.second;
    }
    return area;
}

}  // namespace skd
