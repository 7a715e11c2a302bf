#pragma once

#include "solver/search/finds.hpp"
#include "solver/search/ruin/workspace.hpp"
#include "solver/support/deadline.hpp"

namespace skd {

/// What a chain minimises: cost plus a weight on waiting. A penalty on the waiting above a cap reaches the
/// concave parts of a front, and its end.
struct WeightedCost {
    double weight = 0;
    double penalty = 0;
    Duration cap;

    [[nodiscard]] double value(Objectives point) const {
        return point.cost.real() + weight * point.waiting.real() +
               penalty * std::max(point.waiting - cap, Duration{}).real();
    }
};

/// Ruin-and-recreate moves at one temperature, on some routes of a solution.
struct Chain {
    Solution start;
    std::vector<Stretch> stretches;
    int max_routes = 0;  // that the stretches may become
    WeightedCost objective;
    double temperature = 0;  // in mean arcs per customer
    int moves = 0;
};

/// Leaves the last accepted state on the workspace. Every candidate, accepted or not, is offered to `finds`.
/// Returns the share of the moves that began above the objective's cap.
double run_chain(const Chain& chain, Workspace& workspace, Finds& finds, Random& random,
                 const Deadline& deadline);

}  // namespace skd
