#pragma once

#include "solver/search/ruin/near_lists.hpp"
#include "solver/search/ruin/subproblem.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// With a route per customer and one very long route on top, this many customers still fit a subproblem.
inline constexpr int largest_subproblem = 500;

/// Deals the routes of a solution out to subproblems of neighbouring routes, each route once.
class RoutePicker {
public:
    RoutePicker(const Instance& instance, const NearLists& near, const Solution& solution);

    [[nodiscard]] bool exhausted() const { return customers_left_ == 0; }

    /// A random customer's route, then those near it, until they hold `size` customers. Not when exhausted().
    [[nodiscard]] std::vector<Stretch> pick(int size, Random& random);

private:
    struct Position {
        int route = 0;
        int index = 0;
    };

    [[nodiscard]] Node any_customer(Random& random) const;
    [[nodiscard]] Stretch stretch_around(Position place) const;

    const NearLists* near_;
    const Solution* solution_;
    std::vector<Position> places_;
    std::vector<bool> dealt_;
    int customers_left_;
};

}  // namespace skd
