#pragma once

#include "solver/neuopt/search/graph.hpp"

namespace skd::neuopt {

/// The number of edges from vertex 0 along a cycle. Positions go on for a second lap, so that no path has
/// to wrap around: `p` and `p + size()` hold the same vertex.
using Position = int;

/// The loads on a path, which its copies of the depot divide into a head, whole routes and a tail.
struct LoadSegment {
    Load head;      // up to the first depot, or all of a path that has none
    Load tail;      // after the last depot
    Load overload;  // of the whole routes
    bool has_depot = false;

    [[nodiscard]] LoadSegment reversed() const {
        return has_depot ? LoadSegment{tail, head, overload, true} : *this;
    }
};

[[nodiscard]] inline Load excess(Load load, Load capacity) { return std::max(load - capacity, Load{}); }

/// The loads on one path followed by another.
[[nodiscard]] inline LoadSegment join(const LoadSegment& first, const LoadSegment& second, Load capacity) {
    if (!first.has_depot) return {first.head + second.head, second.tail, second.overload, second.has_depot};
    const Load middle = first.tail + second.head;
    if (!second.has_depot) return {first.head, middle, first.overload, true};
    return {first.head, second.tail, first.overload + excess(middle, capacity) + second.overload, true};
}

/// A solution as one tour through every vertex of a graph. In a CVRP each copy of the depot opens a route,
/// which may be empty or overloaded. A cycle never changes, and its graph must outlive it.
class Cycle {
public:
    /// `order` holds each vertex once, and may begin with any.
    Cycle(const Graph& graph, std::vector<Vertex> order);

    [[nodiscard]] const Graph& graph() const { return *graph_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Vertex vertex(Position position) const { return visits_[position].vertex; }
    /// The vertex's position in the first lap.
    [[nodiscard]] Position position(Vertex vertex) const { return positions_[vertex]; }
    /// The cost of the edge from this position to the next.
    [[nodiscard]] Cost edge(Position position) const { return visits_[position].edge; }
    /// The vertices of one lap, from `first` on.
    [[nodiscard]] std::vector<Vertex> order(Position first = 0) const;
    /// The customers of each route, as the instance's nodes. Empty routes are included.
    [[nodiscard]] std::vector<Tour> routes() const;

    [[nodiscard]] Cost cost() const { return cost_; }
    /// The sum over the routes of their load above the capacity.
    [[nodiscard]] Load overload() const { return overload_; }
    [[nodiscard]] bool feasible() const { return overload_ == Load{}; }

    // The rest is for a CVRP only, and takes constant time.

    /// The load of the route at `position`, up to and including that visit.
    [[nodiscard]] Load load_so_far(Position position) const {
        return visits_[position].demand_so_far - visits_[visits_[position].last_depot].demand_so_far;
    }
    /// The whole load of that route. A copy of the depot belongs to the route that it opens.
    [[nodiscard]] Load route_load(Position position) const {
        return load_so_far(visits_[position + 1].next_depot - 1);
    }
    /// The loads on the path from `first`, which must not be 0, to `last`.
    [[nodiscard]] LoadSegment loads(Position first, Position last) const {
        const Load before = visits_[first - 1].demand_so_far;
        if (visits_[first].next_depot > last) return {visits_[last].demand_so_far - before};
        const Visit& first_depot = visits_[visits_[first].next_depot];
        const Visit& last_depot = visits_[visits_[last].last_depot];
        return {first_depot.demand_so_far - before, visits_[last].demand_so_far - last_depot.demand_so_far,
                last_depot.overload_so_far - first_depot.overload_so_far, true};
    }

private:
    struct Visit {
        Vertex vertex = 0;
        Position last_depot = 0;  // here or before
        Position next_depot = 0;  // here or after
        Cost edge;
        Load demand_so_far;
        Load overload_so_far;  // of the routes that have ended
    };

    void add_up_loads();

    const Graph* graph_;
    int size_;
    std::vector<Visit> visits_;
    std::vector<Position> positions_;
    Cost cost_;
    Load overload_;
};

/// The solution as a cycle, or nothing if it has more routes than the graph has copies of the depot.
[[nodiscard]] std::optional<Cycle> cycle_of(const Graph& graph, const Solution& solution);

}  // namespace skd::neuopt
