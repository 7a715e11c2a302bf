#pragma once

#include "solver/search/ruin/adjacency_lists.hpp"
#include "solver/search/ruin/subproblem.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// With a route per customer and one very long route on top, this many customers still fit a subproblem.
inline constexpr int largest_subproblem = 500;

/// Decomposes a solution into subproblems of neighbouring routes. No route is picked twice, so the
/// subproblems can be searched side by side.
class RoutePicker {
public:
    /// The lists and the solution must outlive the picker.
    RoutePicker(const Instance& instance, const AdjacencyLists& adjacency, const Solution& solution);

    /// Whether every route has been picked.
    [[nodiscard]] bool exhausted() const { return customers_left_ == 0; }

    /// A random customer's route, and then those near it, until they hold about `size` customers or none is
    /// left. Of a very long route it gives only a part. The picker must not be exhausted().
    [[nodiscard]] std::vector<Subroute> pick(int size, Random& random);

private:
    struct Position {
        int route = 0;
        int index = 0;
    };

    [[nodiscard]] Subroute subroute_around(Position position) const;

    const AdjacencyLists* adjacency_;
    const Solution* solution_;
    std::vector<Position> positions_;  // by customer
    std::vector<bool> picked_;         // by route
    int customers_left_;
};

}  // namespace skd
