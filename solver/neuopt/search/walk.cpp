#include "solver/neuopt/search/walk.hpp"

namespace skd::neuopt {
namespace {

/// The paper's epsilon, n/2Q, is a tenth of the demand of its instances.
bool nearly_feasible(const Cycle& cycle) {
    const Problem& problem = cycle.problem();
    return !cycle.feasible() &&
           problem.in_mean_demands(cycle.overload()) <= 0.1F * static_cast<float>(problem.customers());
}

}  // namespace

Walk::Walk(Cycle start)
    : cycle_(std::move(start)),
      best_(cycle_),
      best_nearly_feasible_(cycle_.cost()),
      memory_(problem().customers() + 1) {}

Location Walk::shown(Stop stop) const {
    Location position = problem().position(stop);
    if (symmetry_[0]) position.x = 1 - position.x;
    if (symmetry_[1]) position.y = 1 - position.y;
    if (symmetry_[2]) std::swap(position.x, position.y);
    return position;
}

Progress Walk::take(const Action& action) {
    ++moves_;
    memory_.fade();
    const auto node_at = [&](Place place) { return problem().node(cycle_.stop(place)); };
    for (int index = 0; action.cuts() > 1 && index < action.cuts(); ++index) {
        memory_.note_removal(node_at(action.cut(index)), node_at(action.cut(index) + 1));
    }
    last_anchor_ = cycle_.stop(action.anchor());
    cycle_ = action.result();
    history_.add(cycle_.feasible());

    Progress progress;
    if (cycle_.feasible() && (cycle_.cost() < best_.cost() || !best_.feasible())) {
        progress.feasible = std::max(best_.cost() - cycle_.cost(), Cost{});
        best_ = cycle_;
        stalled_ = 0;
    }
    if (nearly_feasible(cycle_) && cycle_.cost() < best_nearly_feasible_) {
        progress.nearly_feasible = best_nearly_feasible_ - cycle_.cost();
        best_nearly_feasible_ = cycle_.cost();
    }
    ++stalled_;
    return progress;
}

void Walk::draw_symmetry(Random& random) {
    symmetry_ = random.below(8);
    stalled_ = 0;
}

Cycle first_cycle(const Problem& problem, Random& random) {
    std::vector<Stop> order = first_fit_order(problem);
    if (problem.kind() == Kind::tsp) random.shuffle(order);
    return {problem, std::move(order)};
}

}  // namespace skd::neuopt
