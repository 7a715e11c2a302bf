#pragma once

#include <array>
#include <optional>

#include "solver/search/ruin/subproblem.hpp"

namespace skd {

/// A value per slot. The spare block keeps one slot's values out of each other's cache sets.
using Column = std::array<Lane, max_slots + lanes_per_block>;

/// A Timing per slot, with each of its parts in a column of its own.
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

/// The residual capacity at a slot that is in no route. No demand fits it.
inline constexpr Lane unrouted = -1;

/// What is known about the insertion position after each slot. Because the columns are indexed by slot, and
/// not route by route, one flat vector loop can try a customer in every position of every route.
struct alignas(lanes_per_block * sizeof(Lane)) Positions {
    Column next;
    Column previous;
    Column sentinel;  // of the slot's route
    Column cost;      // of the arc to the next slot
    Column residual;  // the capacity that is left in the slot's route, or unrouted

    // These are kept only where time matters.
    Column travel;       // to the next slot
    Column waiting;      // of the slot's route
    TimingColumns head;  // from the depot up to and including the slot
    TimingColumns tail;  // from the next slot back to the depot
};

/// The routes of a subproblem as circular linked lists, which ruin and recreate change and can take back.
/// They are always feasible, but may leave customers out. The object is large, so keep it off the stack.
class LinkedRoutes {
public:
    /// Starts from the subproblem's subroutes, and saves that state. Call it before anything else, and again
    /// whenever the subproblem changes. The subproblem must outlive this.
    void load(const Subproblem& subproblem);

    [[nodiscard]] const Subproblem& subproblem() const { return *subproblem_; }
    [[nodiscard]] const Positions& positions() const { return positions_; }
    [[nodiscard]] bool routed(Slot customer) const { return positions_.residual[customer] != unrouted; }
    /// The sentinel of an empty route that a spare vehicle could drive, if there is one.
    [[nodiscard]] std::optional<Slot> spare_route() const;
    /// The change in both objectives since load().
    [[nodiscard]] Objectives change() const { return change_; }

    /// Inserts an unrouted customer after a slot. The caller must know that this is feasible.
    void insert(Slot customer, Slot after);

    /// Takes out the customers from `first` to `last` and appends them to `removed`. Where the shortcut is a
    /// missing or slower road, it takes a few more customers or, if that does not help, none.
    void remove(Slot first, Slot last, std::vector<Slot>& removed);

    /// What exchange_tails() would change, or nothing if a route would be late. It ignores the capacity.
    [[nodiscard]] std::optional<Objectives> tail_exchange_change(Slot one, Slot other) const;
    /// Gives each of two slots, in different routes, what follows the other (2-opt*). The routes must stay on
    /// time. Returns false, with nothing changed, if one would be overloaded.
    bool exchange_tails(Slot one, Slot other);

    /// Makes the arc between two slots of one route, by reversing the customers between them (2-opt). The
    /// subproblem must be reversible().
    void reverse_between(Slot one, Slot other);

    /// Remembers the state to which restore() goes back.
    void save();
    void restore();

private:
    void copy(const Positions& from, Positions& to) const;
    void link(Slot from, Slot to);
    [[nodiscard]] bool fits(Timing<Lane> head, Lane travel, Timing<Lane> tail) const;
    /// Brings a route up to date, given that the head up to `position` and the tail after it are.
    void refresh(Slot position, Lane residual);

    Positions positions_{};
    Positions saved_positions_{};
    const Subproblem* subproblem_ = nullptr;
    bool timed_ = false;
    bool without_demand_ = false;
    Lane max_busy_ = 0;
    Objectives change_;
    Objectives saved_change_;
};

/// The longest that a route may travel and serve.
[[nodiscard]] Lane max_busy(const Instance& instance);

}  // namespace skd
