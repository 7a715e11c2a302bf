#include "solver/experiment/statistics/attainment.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace skd {

Front attainment_surface(const std::vector<Front>& fronts, std::size_t level) {
    std::vector<std::pair<Point, std::size_t>> points;
    for (std::size_t run = 0; run < fronts.size(); ++run) {
        for (const Point point : fronts[run]) points.emplace_back(point, run);
    }
    std::sort(points.begin(), points.end());

    // At each cost, the `level` runs that wait least.
    std::set<std::pair<double, std::size_t>> leaders;
    std::vector<double> least_waiting(fronts.size(), std::numeric_limits<double>::infinity());
    Front surface;
    for (const auto& [point, run] : points) {
        if (point.second >= least_waiting[run]) continue;
        leaders.erase({least_waiting[run], run});
        least_waiting[run] = point.second;
        leaders.emplace(point.second, run);
        if (leaders.size() > level) leaders.erase(std::prev(leaders.end()));
        if (leaders.size() == level) surface.push_back({point.cost, leaders.rbegin()->first});
    }
    return non_dominated(std::move(surface));
}

}  // namespace skd
