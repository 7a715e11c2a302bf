#pragma once

#include "solver/search/rewrite.hpp"

namespace skd {

/// Moves one customer to either side of a neighbour, or into a route of its own.
struct Relocate {
    template <class Consider>
    static void towards(const Plan& plan, Place customer, Place neighbour, Consider& consider) {
        put_after(plan, customer, {neighbour.route, neighbour.stop - 1}, consider);
        put_after(plan, customer, neighbour, consider);
    }

    template <class Consider>
    static void towards_once(const Plan& plan, Place customer, Place neighbour, Consider& consider) {
        if (neighbour.stop == 1) put_after(plan, customer, {neighbour.route, 0}, consider);
        put_after(plan, customer, neighbour, consider);
    }

    template <class Consider>
    static void opening_a_route(const Plan& plan, Place customer, Consider& consider) {
        put_after(plan, customer, {plan.empty_route(), 0}, consider);
    }

private:
    template <class Consider>
    static void put_after(const Plan& plan, Place from, Place to, Consider& consider) {
        const PlannedRoute& source = plan.route(from.route);
        const PlannedRoute& target = plan.route(to.route);
        const Piece moved = single(source, from.stop);
        if (from.route != to.route) {
            consider(rewrite(to.route, head(target, to.stop), moved, tail(target, to.stop + 1)),
                     rewrite(from.route, head(source, from.stop - 1), tail(source, from.stop + 1)));
        } else if (to.stop > from.stop) {
            consider(rewrite(from.route, head(source, from.stop - 1), run(source, from.stop + 1, to.stop),
                             moved, tail(source, to.stop + 1)));
        } else if (to.stop < from.stop - 1) {
            consider(rewrite(from.route, head(source, to.stop), moved,
                             run(source, to.stop + 1, from.stop - 1), tail(source, from.stop + 1)));
        }
    }
};

}  // namespace skd
