#include "solver/pareto/point.hpp"

#include <algorithm>

namespace skd {

Front merged(const Front& a, const Front& b) {
    Front both = non_dominated(a);
    const Front added = non_dominated(b);
    const auto middle = both.insert(both.end(), added.begin(), added.end());
    std::inplace_merge(both.begin(), middle, both.end());
    return non_dominated(std::move(both));
}

int knee(const Front& front) {
    const Point span{front.back().cost - front.front().cost, front.front().second - front.back().second};
    const auto height = [&](Point point) {
        return ((point.cost - front.front().cost) * span.second) +
               ((point.second - front.back().second) * span.cost);
    };
    const auto lowest =
        std::min_element(front.begin(), front.end(), [&](Point a, Point b) { return height(a) < height(b); });
    return static_cast<int>(lowest - front.begin());
}

}  // namespace skd
