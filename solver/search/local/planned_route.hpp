#pragma once

#include "solver/model/segment.hpp"
#include "solver/model/solution.hpp"

namespace skd {

/// A route of a Plan, which gives any of its segments in constant time. Its stops are numbered from 0, and
/// the first and the last are the depot. It fills a cache when it is read, so threads must not share one.
class PlannedRoute {
public:
    /// The instance must outlive the route.
    PlannedRoute(const Instance& instance, std::span<const Node> customers);

    [[nodiscard]] const Instance& instance() const { return *instance_; }
    [[nodiscard]] int stops() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] bool empty() const { return stops() == 2; }
    [[nodiscard]] Node operator[](int stop) const { return nodes_[stop]; }
    [[nodiscard]] std::span<const Node> customers() const { return {nodes_.begin() + 1, nodes_.end() - 1}; }
    [[nodiscard]] Objectives objectives() const { return objectives_; }

    /// The cost and the segment of the stops begin..end-1, of which there must be at least one.
    [[nodiscard]] Cost cost(int begin, int end) const { return heads_[end - 1].cost - heads_[begin].cost; }
    [[nodiscard]] Segment segment(int begin, int end) const {
        if (begin == 0) return heads_[end - 1];
        if (end == begin + 1) return visit(*instance_, nodes_[begin]);
        return end == stops() ? tails_[begin] : inner_segment(begin, end);
    }

private:
    [[nodiscard]] Segment inner_segment(int begin, int end) const;
    void build_inner_table() const;

    const Instance* instance_;
    std::vector<Node> nodes_;
    std::vector<Segment> heads_;  // from the depot to each stop
    std::vector<Segment> tails_;  // from each stop to the depot
    Objectives objectives_;
    // A disjoint sparse table, built on first use: at level k, from each stop to the middle of its
    // block of 2^(k+1) stops.
    mutable std::vector<Segment> inner_;
};

/// The consecutive stops begin..end-1 of a route. Moves and injections describe each new route as a list of
/// pieces. A piece is valid until its plan changes.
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

/// A piece without the depot, driven backwards. Its cost and its segment take linear time.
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

    /// The segment is cut short once it is late, because it is then infeasible anyway.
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
