#include "solver/pareto/hypervolume.hpp"

namespace skd {

double hypervolume(Front points, Point corner) {
    double area = 0;
    double ceiling = corner.waiting;
    for (const Point point : non_dominated(std::move(points))) {
        if (point.cost >= corner.cost || point.waiting >= ceiling) continue;
        area += (corner.cost - point.cost) * (ceiling - point.waiting);
        ceiling = point.waiting;
    }
    return area;
}

}  // namespace skd
