#pragma once

#include <algorithm>
#include <span>

#include "solver/model/solution.hpp"

namespace skd {

/// The customers begin..end-1 of a route. Only a very long route is not taken whole.
struct Stretch {
    SharedRoute route;
    int begin = 0;
    int end = 0;

    [[nodiscard]] std::span<const Node> customers() const {
        return std::span(route->customers).subspan(begin, end - begin);
    }
    [[nodiscard]] bool whole() const { return end - begin == std::ssize(route->customers); }
};

/// The solution's routes that none of the stretches is of.
[[nodiscard]] inline std::vector<SharedRoute> routes_outside(const Solution& solution,
                                                             std::span<const Stretch> stretches) {
    std::vector<SharedRoute> routes;
    for (const SharedRoute& route : solution.routes()) {
        const auto is_of_route = [&](const Stretch& stretch) { return stretch.route == route; };
        if (std::none_of(stretches.begin(), stretches.end(), is_of_route)) routes.push_back(route);
    }
    return routes;
}

}  // namespace skd
