#pragma once

#include <algorithm>

#include "solver/search/local/planned_route.hpp"

namespace skd {

/// Consecutive stops of a route, begin..end-1. Every move and injection is a list of these.
struct Piece {
    const PlannedRoute* route = nullptr;
    int begin = 0;
    int end = 0;

    [[nodiscard]] Node first() const { return (*route)[begin]; }
    [[nodiscard]] Node last() const { return (*route)[end - 1]; }
    [[nodiscard]] Cost cost() const { return end == begin + 1 ? Cost{} : route->cost(begin, end); }
    [[nodiscard]] Segment segment() const { return route->segment(begin, end); }

    void append_customers(Tour& tour) const {
        for (int stop = begin; stop < end; ++stop) {
            if ((*route)[stop] != depot) tour.push_back((*route)[stop]);
        }
    }
};

/// From the depot up to and including `stop`.
[[nodiscard]] inline Piece head(const PlannedRoute& route, int stop) { return {&route, 0, stop + 1}; }
/// From `stop` back to the depot.
[[nodiscard]] inline Piece tail(const PlannedRoute& route, int stop) { return {&route, stop, route.stops()}; }
[[nodiscard]] inline Piece single(const PlannedRoute& route, int stop) { return {&route, stop, stop + 1}; }
/// From `first` up to and including `last`.
[[nodiscard]] inline Piece run(const PlannedRoute& route, int first, int last) {
    return {&route, first, last + 1};
}

/// A run of customers, driven backwards. Its cost and its segment take linear time.
struct ReversedPiece {
    Piece forwards;

    [[nodiscard]] Node first() const { return forwards.last(); }
    [[nodiscard]] Node last() const { return forwards.first(); }

    [[nodiscard]] Cost cost() const {
        const PlannedRoute& route = *forwards.route;
        Cost sum;
        for (int stop = forwards.end - 1; stop > forwards.begin; --stop)
            sum += route.instance().cost(route[stop], route[stop - 1]);
        return sum;
    }

    /// Stops short once it is late.
    [[nodiscard]] Segment segment() const {
        const PlannedRoute& route = *forwards.route;
        Segment joined = visit(route.instance(), first());
        for (int stop = forwards.end - 2; stop >= forwards.begin && joined.on_time; --stop) {
            joined = join(route.instance(), joined, visit(route.instance(), route[stop]));
        }
        return joined;
    }

    void append_customers(Tour& tour) const {
        const auto before = std::ssize(tour);
        forwards.append_customers(tour);
        std::reverse(tour.begin() + before, tour.end());
    }
};

[[nodiscard]] inline ReversedPiece reversed(Piece customers) { return {customers}; }

}  // namespace skd
