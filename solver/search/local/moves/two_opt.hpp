#pragma once

#include "solver/search/local/rewrite.hpp"

namespace skd {

/// Reverses a part of a route, so that a customer and a neighbour in that route become adjacent.
struct TwoOpt {
    static constexpr std::string_view name = "two-opt";
    static constexpr std::string_view help =
        "local search also tries to reverse a part of a route, so that a customer and a neighbour meet";

    template <class Consider>
    static void towards(const Plan& plan, Position customer, Position neighbour, Consider& consider) {
        if (customer.route != neighbour.route) return;
        const auto [first, last] = customer.stop < neighbour.stop
                                       ? std::pair(customer.stop + 1, neighbour.stop)
                                       : std::pair(neighbour.stop, customer.stop - 1);
        if (first == last) return;
        const PlannedRoute& route = plan.route(customer.route);
        consider(rewrite(customer.route, head(route, first - 1), reversed(run(route, first, last)),
                         tail(route, last + 1)));
    }
};

}  // namespace skd
