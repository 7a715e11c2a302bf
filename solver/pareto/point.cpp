#include "solver/pareto/point.hpp"

#include <algorithm>

namespace skd {

Front in_units(std::span<const Objectives> points, const Conventions& conventions) {
    Front front;
    front.reserve(points.size());
    for (const Objectives point : points) front.push_back(in_units(point, conventions));
    return front;
}

Front non_dominated(Front points) {
    if (!std::is_sorted(points.begin(), points.end())) std::sort(points.begin(), points.end());
    Front front;
    for (const Point point : points) {
        if (front.empty() || point.waiting < front.back().waiting) front.push_back(point);
    }
    return front;
}

}  // namespace skd
