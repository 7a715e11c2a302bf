#pragma once

#include <optional>

#include "solver/search/ruin/positions.hpp"

namespace skd {

/// The routes of a subproblem, under ruin and recreate. They are always feasible, but may leave customers
/// out.
class LinkedRoutes {
public:
    /// Starts from the subproblem's stretches, and saves that state.
    void load(const Subproblem& subproblem);

    [[nodiscard]] const Subproblem& subproblem() const { return *subproblem_; }
    [[nodiscard]] const Positions& positions() const { return positions_; }
    [[nodiscard]] bool placed(Slot customer) const { return positions_.room[customer] != no_room; }
    /// The anchor of a route that a vehicle has yet to drive, if the fleet has one left.
    [[nodiscard]] std::optional<Slot> spare_route() const;
    /// The change in both objectives since load().
    [[nodiscard]] Objectives change() const { return change_; }

    /// Into a position that a scan has found feasible.
    void insert(Slot customer, Slot after);

    /// Takes out the customers from `first` to `last` and appends them to `removed`. Where the shortcut is a
    /// missing or slower road, it takes a few more customers or, if that does not help, none.
    void remove(Slot first, Slot last, std::vector<Slot>& removed);

    /// The change from giving each slot the other's tail, capacity aside; nothing if that is late.
    [[nodiscard]] std::optional<Objectives> tail_exchange_change(Slot one, Slot other) const;
    /// Returns false, with nothing changed, if a route would be overloaded.
    bool exchange_tails(Slot one, Slot other);

    /// Makes the arc between two slots of one route by reversing the run between them. Needs reversible().
    void reverse_between(Slot one, Slot other);

    void save();
    void restore();

private:
    void copy(const Positions& from, Positions& to) const;
    void link(Slot from, Slot to);
    [[nodiscard]] bool fits(Timing<Lane> head, Lane travel, Timing<Lane> tail) const;
    /// Brings a route up to date, given that the head up to `position` and the tail after it are.
    void refresh(Slot position, Lane room);

    Positions positions_{};
    Positions saved_positions_{};
    const Subproblem* subproblem_ = nullptr;
    bool timed_ = false;
    bool weightless_ = false;  // no customer has a demand
    Lane max_busy_ = 0;
    Objectives change_;
    Objectives saved_change_;
};

/// The longest that a route may travel and serve.
[[nodiscard]] Lane max_busy(const Instance& instance);

}  // namespace skd
