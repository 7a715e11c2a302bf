#pragma once

#include "solver/search/local/rewrite.hpp"

namespace skd {

/// Moves the `Length` customers that begin at `from` to just after `to`, unless that changes nothing.
template <int Length, class Consider>
void relocate_run(const Plan& plan, Position from, Position to, Consider& consider) {
    const PlannedRoute& source = plan.route(from.route);
    const PlannedRoute& target = plan.route(to.route);
    const int end = from.stop + Length;
    const Piece moved = run(source, from.stop, end - 1);
    if (from.route != to.route) {
        consider(rewrite(to.route, head(target, to.stop), moved, tail(target, to.stop + 1)),
                 rewrite(from.route, head(source, from.stop - 1), tail(source, end)));
    } else if (to.stop >= end) {
        consider(rewrite(from.route, head(source, from.stop - 1), run(source, end, to.stop), moved,
                         tail(source, to.stop + 1)));
    } else if (to.stop < from.stop - 1) {
        consider(rewrite(from.route, head(source, to.stop), moved, run(source, to.stop + 1, from.stop - 1),
                         tail(source, end)));
    }
}

/// Moves one customer to either side of a neighbour, or into a route of its own.
struct Relocate {
    template <class Consider>
    static void towards(const Plan& plan, Position customer, Position neighbour, Consider& consider) {
        relocate_run<1>(plan, customer, {neighbour.route, neighbour.stop - 1}, consider);
        relocate_run<1>(plan, customer, neighbour, consider);
    }

    template <class Consider>
    static void towards_once(const Plan& plan, Position customer, Position neighbour, Consider& consider) {
        if (neighbour.stop == 1) relocate_run<1>(plan, customer, {neighbour.route, 0}, consider);
        relocate_run<1>(plan, customer, neighbour, consider);
    }

    template <class Consider>
    static void opening_a_route(const Plan& plan, Position customer, Consider& consider) {
        relocate_run<1>(plan, customer, {plan.empty_route(), 0}, consider);
    }
};

}  // namespace skd
