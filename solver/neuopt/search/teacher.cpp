#include "solver/neuopt/search/teacher.hpp"

#include "solver/support/portable_math.hpp"

namespace skd::neuopt {
namespace {

Prices prices_in(const State& state, Prices prices) {
    // Far from the depot it would pay to overload. Uniform instances of up to 100 customers stay under this.
    constexpr float usual_radial_cost = 1.5F;
    prices.overload *= std::max(1.0F, state.graph().mean_radial_cost() / usual_radial_cost);
    // At a fixed price, a search can stay overloaded for good.
    constexpr float rise_per_step = 0.5F;
    prices.overload *= 1 + rise_per_step * static_cast<float>(state.history().overloaded_streak());
    if (is_intensifying(state)) prices.removal = prices.span = 0;
    return prices;
}

/// Every copy of the depot is a neighbour, so with many routes the actions would run into billions.
int affordable_depth(const Graph& graph) {
    constexpr double most_actions = 3e6;
    const auto branches = static_cast<double>(graph.neighbours(graph.size() - 1).size());
    double actions = graph.size() * branches;
    int depth = 1;
    for (; depth < cut_limit; ++depth) {
        actions *= branches / (depth + 1);
        if (actions > most_actions) break;
    }
    return depth;
}

/// In neighbour distances: by how much the added edges of an action may always exceed the removed ones.
constexpr float least_slack = 0.7F;

/// An action whose logit is this far below the best is left out.
constexpr float logit_range = 10;

float log_sum_exp(float a, float b) {
    const auto [low, high] = std::minmax(a, b);
    if (low < high - 2 * logit_range) return high;
    return high + static_cast<float>(portable::log(1 + portable::exp(low - high)));
}

}  // namespace

ActionEvaluator::ActionEvaluator(const State& state, Prices prices)
    : state_(&state),
      graph_(&state.graph()),
      prices_(prices_in(state, prices)),
      current_penalty_(prices_.overload * graph_->in_mean_demands(state.cycle().overload())),
      slack_(graph_->from_neighbour_distances(least_slack + current_penalty_)),
      max_depth_(affordable_depth(*graph_)) {}

float ActionEvaluator::removals(const Action& action) const {
    float total = state_->removals(action.source(), action.tail());
    for (int index = 1; index < action.cuts(); ++index) {
        total += state_->removals(action.source_after(index - 1), action.cut(index));
    }
    return total;
}

float ActionEvaluator::span(const Action& action) const {
    int longest_path = action.anchor() + graph_->size() - action.cut(action.cuts() - 1);
    for (int index = 1; index < action.cuts(); ++index) {
        longest_path = std::max(longest_path, action.cut(index) - action.cut(index - 1));
    }
    constexpr int full_span = 20;
    return static_cast<float>(std::min(graph_->size() - longest_path, full_span)) / full_span;
}

float ActionEvaluator::less_penalties(const Action& action, float value, float floor) const {
    if (prices_.span > 0) value -= prices_.span * (1 - span(action));
    if (prices_.removal > 0) value -= prices_.removal * removals(action);
    if (value < floor) return value;
    const Load overload = action.overload();
    // Such an action changes nothing, or only shuffles copies of the depot: it is the last resort.
    const bool idle = action.gain() == Cost{} && overload == state_->cycle().overload();
    constexpr float idle_penalty = 8;
    return value - prices_.overload * graph_->in_mean_demands(overload) - (idle ? idle_penalty : 0);
}

Scores Teacher::logits(const ActionBuilder& builder) {
    const ActionEvaluator evaluator(builder.state(), settings_.prices);
    Scores logits(builder.state().cycle().size(), minus_infinity);
    float floor = minus_infinity;
    for (Position move = 0; move < std::ssize(logits); ++move) {
        if (!builder.allows(move)) continue;
        const auto add_to_logit = [&](const Action& action) {
            const float value = evaluator.value(action, floor);
            if (value < floor) return;
            floor = std::max(floor, value - logit_range * settings_.temperature);
            logits[move] = log_sum_exp(logits[move], value / settings_.temperature);
        };
        evaluator.for_each_extension(builder.after(move), builder.moves_left_after(move), add_to_logit);
    }
    return logits;
}

}  // namespace skd::neuopt
