#pragma once

#include "solver/search/local/rewrite.hpp"

namespace skd {

/// Exchanges the tails of two routes so that a neighbour follows the customer, or cuts a route in two.
struct TwoOptStar {
    template <class Consider>
    static void towards(const Plan& plan, Position customer, Position neighbour, Consider& consider) {
        if (customer.route == neighbour.route) return;
        const PlannedRoute& own = plan.route(customer.route);
        const PlannedRoute& other = plan.route(neighbour.route);
        consider(rewrite(customer.route, head(own, customer.stop), tail(other, neighbour.stop)),
                 rewrite(neighbour.route, head(other, neighbour.stop - 1), tail(own, customer.stop + 1)));
    }

    template <class Consider>
    static void towards_once(const Plan& plan, Position customer, Position neighbour, Consider& consider) {
        // Each of the two new arcs leads to this move, unless it touches the depot.
        const bool one_arc = neighbour.stop == 1 || customer.stop + 2 == plan.route(customer.route).stops();
        if (one_arc || customer < neighbour) towards(plan, customer, neighbour, consider);
    }

    template <class Consider>
    static void opening_a_route(const Plan& plan, Position customer, Consider& consider) {
        towards(plan, customer, {plan.empty_route(), 1}, consider);
    }
};

}  // namespace skd
