#pragma once

#include "solver/model/solution.hpp"
#include "solver/neuopt/search/problem.hpp"

namespace skd::neuopt {

/// Steps along a cycle from stop 0. Places go on for a second lap, so that no path wraps around.
using Place = int;

/// What a path carries. The depots on it part it into a head, whole routes and a tail.
struct Cargo {
    Load head;
    Load tail;      // none without a depot
    Load overload;  // of the whole routes
    bool has_depot = false;

    [[nodiscard]] Cargo reversed() const { return has_depot ? Cargo{tail, head, overload, true} : *this; }
};

[[nodiscard]] inline Load excess(Load load, Load capacity) { return std::max(load - capacity, Load{}); }

[[nodiscard]] inline Cargo join(const Cargo& first, const Cargo& second, Load capacity) {
    if (!first.has_depot) return {first.head + second.head, second.tail, second.overload, second.has_depot};
    const Load middle = first.tail + second.head;
    if (!second.has_depot) return {first.head, middle, first.overload, true};
    return {first.head, second.tail, first.overload + excess(middle, capacity) + second.overload, true};
}

/// A state of the search: every stop once, in order. Its routes may be overloaded.
class Cycle {
public:
    /// `order` may begin anywhere.
    Cycle(const Problem& problem, std::vector<Stop> order);

    [[nodiscard]] const Problem& problem() const { return *problem_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Stop stop(Place place) const { return visits_[place].stop; }
    /// In the first lap.
    [[nodiscard]] Place place(Stop stop) const { return places_[stop]; }
    /// From `place` to the next.
    [[nodiscard]] Cost edge(Place place) const { return visits_[place].edge; }
    /// One lap, from `first`.
    [[nodiscard]] std::vector<Stop> order(Place first = 0) const;

    [[nodiscard]] Cost cost() const { return cost_; }
    [[nodiscard]] Load overload() const { return overload_; }
    [[nodiscard]] bool feasible() const { return overload_ == Load{}; }

    /// Of the route at `place`, up to and including it.
    [[nodiscard]] Load load_so_far(Place place) const {
        return visits_[place].demand_so_far - visits_[visits_[place].last_depot].demand_so_far;
    }
    [[nodiscard]] Load route_load(Place place) const {
        return load_so_far(visits_[place + 1].next_depot - 1);
    }
    /// Of the path from `first`, which is not 0, to `last`.
    [[nodiscard]] Cargo cargo(Place first, Place last) const {
        const Load before = visits_[first - 1].demand_so_far;
        if (visits_[first].next_depot > last) return {visits_[last].demand_so_far - before};
        const Visit& opening = visits_[visits_[first].next_depot];
        const Visit& closing = visits_[visits_[last].last_depot];
        return {opening.demand_so_far - before, visits_[last].demand_so_far - closing.demand_so_far,
                closing.overload_so_far - opening.overload_so_far, true};
    }

    [[nodiscard]] std::vector<Tour> routes() const;

private:
    struct Visit {
        Stop stop = 0;
        Place last_depot = 0;  // here or before
        Place next_depot = 0;  // here or after
        Cost edge;
        Load demand_so_far;
        Load overload_so_far;  // of the routes that have ended
    };

    void add_up_loads();

    const Problem* problem_;
    int size_;
    std::vector<Visit> visits_;
    std::vector<Place> places_;
    Cost cost_;
    Load overload_;
};

/// A feasible solution's cycle, if the problem has a copy of the depot for each of its routes.
[[nodiscard]] std::optional<Cycle> cycle_of(const Problem& problem, const Solution& solution);

}  // namespace skd::neuopt
