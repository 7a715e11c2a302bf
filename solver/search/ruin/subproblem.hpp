#pragma once

#include <boost/align/aligned_allocator.hpp>

#include "solver/model/segment.hpp"
#include "solver/model/solution.hpp"

namespace skd {

/// A cost, time or load in steps, as one lane of a vector instruction holds it. It is as narrow as max_steps
/// allows, so that a vector holds many.
using Lane = std::int32_t;

/// The lanes of the widest vector. Arrays are padded to a multiple of this.
inline constexpr int lanes_per_block = 16;

using Lanes = std::vector<Lane, boost::alignment::aligned_allocator<Lane, lanes_per_block * sizeof(Lane)>>;

/// An index into a subproblem: first its customers, and then one sentinel per route. A sentinel stands for
/// both ends of its route, so a route is a circular list of slots.
using Slot = std::int32_t;

/// A power of two, because a scan packs the slot into the lowest bits of a key.
inline constexpr int max_slots = 2048;

/// The customers begin..end-1 of a route. This is the whole route unless that is too long for a subproblem.
struct Subroute {
    SharedRoute route;
    int begin = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - begin; }
    [[nodiscard]] bool whole() const { return size() == std::ssize(route->customers); }
    [[nodiscard]] std::span<const Node> customers() const {
        return std::span(route->customers).subspan(begin, size());
    }
};

/// The solution's routes to which none of the subroutes belongs.
[[nodiscard]] std::vector<SharedRoute> routes_outside(const Solution& solution,
                                                      std::span<const Subroute> subroutes);

/// Some routes of a solution, renumbered by slot and with a table of their own arcs. That table fits the
/// processor's nearest caches, so the time of a move does not grow with the instance.
class Subproblem {
public:
    /// The slot of a customer that is not in the subproblem.
    static constexpr Slot outside = -1;

    /// What a slot adds to a route. A sentinel's timing is of all that comes before its subroute, and its
    /// demand is of all that lies outside it.
    struct Stop {
        Timing<Lane> timing;
        Lane demand;
    };

    /// The arcs into and out of one slot, each indexed by the slot at the other end.
    struct Arcs {
        const Lane* cost_in;
        const Lane* cost_out;
        const Lane* travel_in;
        const Lane* travel_out;
    };

    /// It is empty until assign() is called. The instance must outlive it.
    explicit Subproblem(const Instance& instance);

    /// Replaces the content by the subroutes and a few empty routes, at most `spare_vehicles` of them. The
    /// subroutes must be of different routes and fit max_slots, as those of a RoutePicker do.
    void assign(std::vector<Subroute> subroutes, int spare_vehicles);

    [[nodiscard]] const Instance& instance() const { return *instance_; }
    [[nodiscard]] int customers() const { return static_cast<int>(nodes_.size()); }
    /// The number of customers and sentinels.
    [[nodiscard]] int slots() const { return static_cast<int>(stops_.size()); }
    /// The number of slots, padded to whole blocks.
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] bool is_sentinel(Slot slot) const { return slot >= customers(); }

    /// The first sentinels belong to these, in order.
    [[nodiscard]] const std::vector<Subroute>& subroutes() const { return subroutes_; }
    [[nodiscard]] bool all_routes_whole() const { return all_routes_whole_; }
    /// Whether consecutive customers cost the same in both directions, and time does not matter.
    [[nodiscard]] bool reversible() const { return reversible_; }

    [[nodiscard]] Node node(Slot customer) const { return nodes_[customer]; }
    [[nodiscard]] Slot slot(Node node) const { return slot_of_[node]; }
    [[nodiscard]] const Stop& stop(Slot slot) const { return stops_[slot]; }
    /// The timing of all that comes after the last slot of the sentinel's route.
    [[nodiscard]] Timing<Lane> ending(Slot sentinel) const { return endings_[sentinel - customers()]; }

    [[nodiscard]] Lane cost(Slot from, Slot to) const { return tables_.cost_out[(from * width_) + to]; }
    [[nodiscard]] Lane travel(Slot from, Slot to) const { return tables_.travel_out[(from * width_) + to]; }
    [[nodiscard]] Arcs arcs(Slot slot) const {
        const int row = slot * width_;
        return {tables_.cost_in + row, tables_.cost_out + row, tables_.travel_in + row,
                tables_.travel_out + row};
    }

private:
    void describe_stops(int routes);
    void tabulate_arcs();

    const Instance* instance_;
    std::vector<Subroute> subroutes_;
    std::vector<Node> nodes_;
    std::vector<Slot> slot_of_;
    std::vector<Stop> stops_;
    std::vector<Timing<Lane>> endings_;
    std::vector<Node> origins_;       // per slot and padding: the node at which an arc out of it starts
    std::vector<Node> destinations_;  // and the node at which an arc into it ends
    Lanes arc_storage_;
    Arcs tables_{};
    int width_ = 0;
    bool all_routes_whole_ = true;
    bool reversible_ = false;
};

}  // namespace skd
