#pragma once

#include "solver/search/local/rewrite.hpp"

namespace skd {

/// Exchanges the positions of a customer and a neighbour.
struct Swap {
    template <class Consider>
    static void towards(const Plan& plan, Position customer, Position neighbour, Consider& consider) {
        const PlannedRoute& own = plan.route(customer.route);
        if (customer.route != neighbour.route) {
            const PlannedRoute& other = plan.route(neighbour.route);
            consider(rewrite(customer.route, head(own, customer.stop - 1), single(other, neighbour.stop),
                             tail(own, customer.stop + 1)),
                     rewrite(neighbour.route, head(other, neighbour.stop - 1), single(own, customer.stop),
                             tail(other, neighbour.stop + 1)));
            return;
        }
        const auto [early, late] = std::minmax(customer.stop, neighbour.stop);
        if (late == early + 1) {
            consider(rewrite(customer.route, head(own, early - 1), single(own, late), single(own, early),
                             tail(own, late + 1)));
        } else {
            consider(rewrite(customer.route, head(own, early - 1), single(own, late),
                             run(own, early + 1, late - 1), single(own, early), tail(own, late + 1)));
        }
    }

    template <class Consider>
    static void towards_once(const Plan& plan, Position customer, Position neighbour, Consider& consider) {
        if (customer < neighbour) towards(plan, customer, neighbour, consider);
    }
};

}  // namespace skd
