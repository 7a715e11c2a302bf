#pragma once

#include "solver/search/finds.hpp"
#include "solver/search/ruin/workbench.hpp"
#include "solver/support/deadline.hpp"

namespace skd {

/// What a walk minimises: cost plus a price on waiting. A surcharge on the waiting above a cap reaches the
/// concave parts of a front, and its end.
struct Direction {
    double price = 0;
    double surcharge = 0;
    Duration cap;

    [[nodiscard]] double value(Objectives point) const {
        return point.cost.real() + price * point.waiting.real() +
               surcharge * std::max(point.waiting - cap, Duration{}).real();
    }
};

/// Ruin-and-recreate moves at one temperature, on some routes of a solution.
struct Walk {
    Solution start;
    std::vector<Stretch> stretches;
    int max_routes = 0;  // that the stretches may become
    Direction direction;
    double heat = 0;  // the temperature, in mean arcs per customer
    int moves = 0;
};

/// Leaves the last accepted state on the bench. Every candidate, accepted or not, is offered to `finds`.
/// Returns the share of the moves that began above the direction's cap.
double take_walk(const Walk& walk, Workbench& bench, Finds& finds, Random& random, const Deadline& deadline);

}  // namespace skd
