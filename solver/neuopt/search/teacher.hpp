#pragma once

#include "solver/neuopt/search/policy.hpp"

// The teacher is a hand-written policy, and is not in the paper. Networks learn by imitating it, and the
// guided network is also told its values. All values are in Graph::in_neighbour_distances().
namespace skd::neuopt {

/// What counts in an action's value besides the length that it saves.
struct Prices {
    float overload = 0;  // a penalty per mean demand above the capacity
    float removal = 0;   // a penalty per recent removal of an edge that the action adds
    float span = 0;      // a reward for rearranging much of the cycle, which local actions never do

    bool operator==(const Prices&) const = default;
};

[[nodiscard]] constexpr Prices default_prices(Problem problem) {
    return problem == Problem::tsp ? Prices{2, 0.4F, 1} : Prices{2, 0.2F, 0};
}

/// In the last 20 of every 60 steps, removals and spans count for nothing, so that the search descends to a
/// local optimum.
[[nodiscard]] inline bool is_intensifying(const State& state) { return state.steps() % 60 >= 40; }

/// Gives a value to the actions of one state, which must stay as it is meanwhile.
class ActionEvaluator {
public:
    ActionEvaluator(const State& state, Prices prices);

    /// The action's gain, with its rewards and penalties. If that is under `floor`, the work stops early and
    /// some other number under `floor` may come back.
    [[nodiscard]] float value(const Action& action, float floor = minus_infinity) const {
        const float gain = graph_->in_neighbour_distances(action.gain());
        const float cut_reward = 0.1F * static_cast<float>(action.cuts());
        const float upper_bound = gain + current_penalty_ + prices_.span + cut_reward;
        return upper_bound < floor ? upper_bound : less_penalties(action, upper_bound, floor);
    }

    /// From 0 to 1: how many vertices lie outside the longest path that the action keeps whole, out of 20.
    [[nodiscard]] float span(const Action& action) const;
    /// The sum of State::removals() over the edges that the action adds.
    [[nodiscard]] float removals(const Action& action) const;

    /// Calls `visit` with the action and with its extensions by up to `depth` I-moves. As in Lin and
    /// Kernighan's search, those go only to neighbours and only while the gain so far nearly covers the new
    /// edge. The depth is lowered on a graph where that would still take too long.
    template <class Visit>
    void for_each_extension(const Action& action, int depth, const Visit& visit) const {
        extend(action, std::min(depth, max_depth_), visit);
    }

private:
    /// A third of a step's time is spent here, and the compiler does not inline enough by itself.
    template <class Visit>
    [[gnu::flatten]] void extend(const Action& action, int depth, const Visit& visit) const {
        visit(action);
        if (depth == 0) return;
        const Cycle& cycle = state_->cycle();
        const Vertex source = cycle.vertex(action.source());
        const Cost longest_edge = action.open_gain() + slack_;
        for (const Vertex neighbour : graph_->neighbours(source)) {
            if (graph_->cost(source, neighbour) > longest_edge) break;
            const Position cut = action.after_anchor(cycle.position(neighbour));
            if (!action.can_cut(cut)) continue;
            depth == 1 ? visit(action.with_cut(cut)) : extend(action.with_cut(cut), depth - 1, visit);
        }
    }

    [[nodiscard]] float less_penalties(const Action& action, float value, float floor) const;

    const State* state_;
    const Graph* graph_;
    Prices prices_;
    float current_penalty_;  // for the overload of the state's cycle
    Cost slack_;             // by how much the added edges may exceed the removed ones
    int max_depth_;
};

struct TeacherSettings {
    float temperature = 0.05F;
    Prices prices;
};

/// Draws an action with a probability proportional to exp(value / temperature). To that end a move's
/// probability is the sum of those of all actions that go on with it.
class Teacher final : public Policy {
public:
    explicit Teacher(const TeacherSettings& settings) : settings_(settings) {}

    [[nodiscard]] Scores logits(const ActionBuilder& builder) override;

private:
    TeacherSettings settings_;
};

}  // namespace skd::neuopt
