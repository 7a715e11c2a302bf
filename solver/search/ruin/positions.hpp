#pragma once

#include <array>

#include "solver/search/ruin/subproblem.hpp"

namespace skd {

/// A value per slot. The spare block keeps one slot's values out of each other's cache sets.
using Column = std::array<Lane, max_slots + lanes_per_block>;

inline constexpr Lane no_room = -1;

struct TimingColumns {
    Column busy;
    Column earliest_end;
    Column latest_start;

    [[nodiscard]] Timing<Lane> operator[](Slot slot) const {
        return {busy[slot], earliest_end[slot], latest_start[slot]};
    }

    void set(Slot slot, Timing<Lane> timing) {
        busy[slot] = timing.busy;
        earliest_end[slot] = timing.earliest_end;
        latest_start[slot] = timing.latest_start;
    }
};

/// What is known about the position after each slot. Indexing by slot, not by place in a route, lets one flat
/// vector loop weight a customer in every position of every route.
struct alignas(lanes_per_block * sizeof(Lane)) Positions {
    Column next;
    Column previous;
    Column anchor;  // of the slot's route
    Column cost;    // of the arc to the next slot
    Column room;    // capacity left in the route, or no_room for a slot that is in none

    // Kept only where time matters.
    Column travel;
    Column waiting;      // of the route
    TimingColumns head;  // from the depot up to and including the slot
    TimingColumns tail;  // from the next slot back to the depot
};

}  // namespace skd
