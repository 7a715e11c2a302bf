#pragma once

#include "solver/model/segment.hpp"
#include "solver/search/ruin/lanes.hpp"
#include "solver/search/ruin/stretch.hpp"

namespace skd {

/// A customer of a subproblem or, after all those, the anchor of one of its routes. An anchor stands for both
/// ends of its route, so a route is a ring of slots.
using Slot = std::int32_t;

/// A power of two, because a scan packs the slot into the lowest bits of a key.
inline constexpr int max_slots = 2048;

/// Some routes of a solution as a problem of their own, whose arcs fit the processor's nearest caches.
class Subproblem {
public:
    static constexpr Slot outside = -1;

    /// What a slot adds to a route. For an anchor: what comes before the route's first slot.
    struct Stop {
        Timing<Lane> timing;
        Lane demand;
    };

    /// The arcs between one slot and every slot.
    struct Arcs {
        const Lane* cost_in;
        const Lane* cost_out;
        const Lane* travel_in;
        const Lane* travel_out;
    };

    explicit Subproblem(const Instance& instance);

    /// Takes on `stretches`, and empty routes up to `max_routes` in all.
    void assign(std::vector<Stretch> stretches, int max_routes);

    [[nodiscard]] const Instance& instance() const { return *instance_; }
    [[nodiscard]] int customers() const { return static_cast<int>(nodes_.size()); }
    /// Customers and anchors.
    [[nodiscard]] int slots() const { return static_cast<int>(stops_.size()); }
    /// Slots and padding.
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] bool is_anchor(Slot slot) const { return slot >= customers(); }

    /// The first anchors belong to these, in order.
    [[nodiscard]] const std::vector<Stretch>& stretches() const { return stretches_; }
    [[nodiscard]] bool all_routes_whole() const { return all_routes_whole_; }
    /// Whether a run of customers costs the same in both directions, and time does not matter.
    [[nodiscard]] bool reversible() const { return reversible_; }

    [[nodiscard]] Node node(Slot customer) const { return nodes_[customer]; }
    [[nodiscard]] Slot slot(Node node) const { return slot_of_[node]; }
    [[nodiscard]] const Stop& stop(Slot slot) const { return stops_[slot]; }
    /// What comes after the last slot of the anchor's route.
    [[nodiscard]] Timing<Lane> ending(Slot anchor) const { return endings_[anchor - customers()]; }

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
    std::vector<Stretch> stretches_;
    std::vector<Node> nodes_;
    std::vector<Slot> slot_of_;
    std::vector<Stop> stops_;
    std::vector<Timing<Lane>> endings_;
    std::vector<Node> left_from_;   // per slot and padding: where an arc out of it starts
    std::vector<Node> entered_at_;  // and where an arc into it ends
    Lanes arc_storage_;
    Arcs tables_{};
    int width_ = 0;
    bool all_routes_whole_ = true;
    bool reversible_ = false;
};

}  // namespace skd
