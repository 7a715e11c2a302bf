#pragma once

#include "solver/neuopt/search/action.hpp"
#include "solver/neuopt/search/edge_memory.hpp"
#include "solver/neuopt/search/feasibility_history.hpp"
#include "solver/support/random.hpp"

namespace skd::neuopt {

/// What one move has brought.
struct Progress {
    Cost feasible;         // off the best feasible cost
    Cost nearly_feasible;  // off the best cost with a small overload
};

/// One run of the search. It takes every move, however bad, and keeps the best feasible cycle.
class Walk {
public:
    static constexpr Stop no_stop = -1;

    explicit Walk(Cycle start);

    [[nodiscard]] const Problem& problem() const { return cycle_.problem(); }
    [[nodiscard]] const Cycle& cycle() const { return cycle_; }
    /// The first cycle, until there is a feasible one.
    [[nodiscard]] const Cycle& best() const { return best_; }
    [[nodiscard]] Cost best_nearly_feasible() const { return best_nearly_feasible_; }
    [[nodiscard]] std::int64_t moves() const { return moves_; }
    [[nodiscard]] Stop last_anchor() const { return last_anchor_; }
    [[nodiscard]] const FeasibilityHistory& history() const { return history_; }
    /// Of the edge between two places.
    [[nodiscard]] float removals(Place a, Place b) const {
        return memory_.removals(problem().node(cycle_.stop(a)), problem().node(cycle_.stop(b)));
    }
    /// A stop's position as the network is shown it.
    [[nodiscard]] Location shown(Stop stop) const;

    Progress take(const Action& action);

    /// Dynamic data augmentation (D2A): shows the square in one of its eight symmetries.
    void draw_symmetry(Random& random);
    /// Moves since the best cycle or the symmetry changed.
    [[nodiscard]] int stalled() const { return stalled_; }

private:
    Cycle cycle_;
    Cycle best_;
    Cost best_nearly_feasible_;
    std::int64_t moves_ = 0;
    Stop last_anchor_ = no_stop;
    FeasibilityHistory history_;
    EdgeMemory memory_;
    std::bitset<3> symmetry_;
    int stalled_ = 0;
};

/// A random cycle for a TSP, and first_fit_order() for a CVRP.
[[nodiscard]] Cycle first_cycle(const Problem& problem, Random& random);

}  // namespace skd::neuopt
