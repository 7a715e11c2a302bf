#pragma once

#include "solver/neuopt/search/action.hpp"
#include "solver/neuopt/search/history.hpp"
#include "solver/support/random.hpp"

namespace skd::neuopt {

/// By how much one step lowered the two best costs of a State. Rewards are made from these.
struct Improvement {
    Cost feasible;
    Cost epsilon_feasible;
};

/// The state of one search, as reinforcement learning means it: the current cycle, the best so far, and all
/// else that a policy may go by. Every action is accepted, however bad. The graph must outlive it.
class State {
public:
    explicit State(Cycle start);

    [[nodiscard]] const Graph& graph() const { return cycle_.graph(); }
    [[nodiscard]] const Cycle& cycle() const { return cycle_; }
    /// The cheapest feasible cycle so far, or the start as long as none was feasible.
    [[nodiscard]] const Cycle& best() const { return best_; }
    /// The lowest cost of the start and of the epsilon-feasible cycles, which are those that are overloaded
    /// by at most a tenth of the total demand.
    [[nodiscard]] Cost best_epsilon_feasible() const { return best_epsilon_feasible_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    /// The number of steps since the best cycle or the symmetry changed.
    [[nodiscard]] int stalled_steps() const { return stalled_steps_; }
    /// The anchor of the last action, which the next may not use, or -1 before the first.
    [[nodiscard]] Vertex last_anchor() const { return last_anchor_; }
    [[nodiscard]] const FeasibilityHistory& history() const { return history_; }
    /// How often the edge between the vertices at two positions was removed of late.
    [[nodiscard]] float removals(Position a, Position b) const {
        return memory_.removals(node_at(a), node_at(b));
    }
    /// A vertex's location as the network is shown it, under the current symmetry.
    [[nodiscard]] Location augmented_location(Vertex vertex) const;

    /// Takes one step. The action must be on cycle(), and is of no use afterwards.
    Improvement apply(const Action& action);
    /// Dynamic data augmentation (D2A): draws one of the eight ways to turn and mirror the unit square.
    void draw_symmetry(Random& random);

private:
    [[nodiscard]] Node node_at(Position position) const { return graph().node(cycle_.vertex(position)); }

    Cycle cycle_;
    Cycle best_;
    Cost best_epsilon_feasible_;
    std::int64_t steps_ = 0;
    int stalled_steps_ = 0;
    Vertex last_anchor_ = -1;
    FeasibilityHistory history_;
    EdgeMemory memory_;
    std::bitset<3> symmetry_;
};

/// Where the paper begins: a random cycle of a TSP, or Graph::first_fit_order() of a CVRP.
[[nodiscard]] Cycle initial_cycle(const Graph& graph, Random& random);

}  // namespace skd::neuopt
