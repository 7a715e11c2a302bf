#include "solver/neuopt/search/state.hpp"

namespace skd::neuopt {
namespace {

/// The paper's epsilon, n/2Q, is a tenth of the demand of its instances.
bool is_epsilon_feasible(const Cycle& cycle) {
    const Graph& graph = cycle.graph();
    const float epsilon = 0.1F * static_cast<float>(graph.customers());
    return !cycle.feasible() && graph.in_mean_demands(cycle.overload()) <= epsilon;
}

}  // namespace

State::State(Cycle start)
    : cycle_(std::move(start)),
      best_(cycle_),
      best_epsilon_feasible_(cycle_.cost()),
      memory_(graph().customers() + 1) {}

Location State::augmented_location(Vertex vertex) const {
    Location location = graph().location(vertex);
    if (symmetry_[0]) location.x = 1 - location.x;
    if (symmetry_[1]) location.y = 1 - location.y;
    if (symmetry_[2]) std::swap(location.x, location.y);
    return location;
}

Improvement State::apply(const Action& action) {
    ++steps_;
    memory_.fade();
    // An action of one cut puts its edge back.
    for (int index = 0; action.cuts() > 1 && index < action.cuts(); ++index) {
        memory_.note_removal(node_at(action.cut(index)), node_at(action.cut(index) + 1));
    }
    last_anchor_ = cycle_.vertex(action.anchor());
    cycle_ = action.result();
    history_.add(cycle_.feasible());

    Improvement improvement;
    if (cycle_.feasible() && (cycle_.cost() < best_.cost() || !best_.feasible())) {
        improvement.feasible = std::max(best_.cost() - cycle_.cost(), Cost{});
        best_ = cycle_;
        stalled_steps_ = 0;
    }
    if (is_epsilon_feasible(cycle_) && cycle_.cost() < best_epsilon_feasible_) {
        improvement.epsilon_feasible = best_epsilon_feasible_ - cycle_.cost();
        best_epsilon_feasible_ = cycle_.cost();
    }
    ++stalled_steps_;
    return improvement;
}

void State::draw_symmetry(Random& random) {
    symmetry_ = random.below(8);
    stalled_steps_ = 0;
}

Cycle initial_cycle(const Graph& graph, Random& random) {
    std::vector<Vertex> order = graph.first_fit_order();
    if (graph.problem() == Problem::tsp) random.shuffle(order);
    return {graph, std::move(order)};
}

}  // namespace skd::neuopt
