#pragma once

#include <span>

#include "solver/model/instance.hpp"
#include "solver/model/objectives.hpp"
#include "solver/model/timing.hpp"

namespace skd {

/// Consecutive visits, summed up so that two segments join in constant time.
struct Segment {
    Node first = depot;
    Node last = depot;
    Cost cost;
    Load load;
    Timing<Duration> timing;
    bool on_time = true;

    /// Joining only adds to both, so for a part of a route they are lower bounds.
    [[nodiscard]] Objectives objectives() const { return {cost, waiting(timing)}; }
};

/// The segment of one site alone.
[[nodiscard]] inline Segment visit(const Instance& instance, Node node) {
    const Site& site = instance.site(node);
    return {node, node, Cost{}, site.demand, {site.service, site.ready + site.service, site.due}};
}

/// `before`, the arc from its last site to the first of `after`, and then `after`. Joining is associative.
[[nodiscard]] inline Segment join(const Instance& instance, const Segment& before, const Segment& after) {
    const Duration travel = instance.travel(before.last, after.first);
    return {before.first,
            after.last,
            before.cost + instance.cost(before.last, after.first) + after.cost,
            before.load + after.load,
            join(before.timing, travel, after.timing),
            before.on_time && after.on_time && reaches_in_time(before.timing, travel, after.timing)};
}

/// No join can repair a segment that fails this.
[[nodiscard]] inline bool feasible(const Instance& instance, const Segment& segment) {
    return segment.on_time && segment.load <= instance.fleet().capacity &&
           segment.timing.busy <= instance.fleet().max_route_time;
}

/// The route that leaves the depot, drives `customers` and returns.
[[nodiscard]] inline Segment round_trip(const Instance& instance, const Segment& customers) {
    const Segment home = visit(instance, depot);
    return join(instance, join(instance, home, customers), home);
}

[[nodiscard]] inline Segment round_trip(const Instance& instance, std::span<const Node> customers) {
    Segment route = visit(instance, depot);
    for (const Node customer : customers) route = join(instance, route, visit(instance, customer));
    return join(instance, route, visit(instance, depot));
}

}  // namespace skd
