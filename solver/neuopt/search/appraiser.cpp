#include "solver/neuopt/search/appraiser.hpp"

namespace skd::neuopt {
namespace {

Prices prices_now(Prices prices, const Walk& walk) {
    // Far from the depot, it would pay to overload. Uniform instances of up to 100 have a haulage under 1.5.
    prices.overload *= std::max(1.0F, walk.problem().haulage() / 1.5F);
    // At a fixed price, a walk can stay overloaded for good.
    constexpr float rise_per_move = 0.5F;
    prices.overload *= 1 + rise_per_move * static_cast<float>(walk.history().overloaded_streak());
    if (is_settling(walk)) prices.removal = prices.span = 0;
    return prices;
}

/// Every copy of the depot is near, so with many routes the actions run into billions.
int affordable_cuts(const Problem& problem) {
    constexpr double most_actions = 3e6;
    const auto branches = static_cast<double>(problem.near(problem.size() - 1).size());
    double actions = problem.size() * branches;
    int cuts = 1;
    while (cuts < most_cuts && (actions *= branches / (cuts + 1)) <= most_actions) ++cuts;
    return cuts;
}

}  // namespace

Appraiser::Appraiser(const Walk& walk, Prices prices)
    : walk_(&walk),
      problem_(&walk.problem()),
      prices_(prices_now(prices, walk)),
      debt_(prices_.overload * problem_->in_mean_demands(walk.cycle().overload())),
      slack_(problem_->of_spacings(0.7F + debt_)),
      affordable_cuts_(affordable_cuts(*problem_)) {}

float Appraiser::removals(const Action& action) const {
    float total = walk_->removals(action.source(), action.tail());
    for (int index = 1; index < action.cuts(); ++index) {
        total += walk_->removals(index == 1 ? action.anchor() : action.cut(index - 2) + 1, action.cut(index));
    }
    return total;
}

float Appraiser::span(const Action& action) const {
    const int stops = problem_->size();
    int longest = action.anchor() + stops - action.cut(action.cuts() - 1);
    for (int index = 1; index < action.cuts(); ++index) {
        longest = std::max(longest, action.cut(index) - action.cut(index - 1));
    }
    constexpr int wide = 20;
    return static_cast<float>(std::min(stops - longest, wide)) / wide;
}

float Appraiser::less_charges(const Action& action, float worth, float floor) const {
    if (prices_.span > 0) worth -= prices_.span * (1 - span(action));
    if (prices_.removal > 0) worth -= prices_.removal * removals(action);
    if (worth < floor) return worth;
    const Load overload = action.overload();
    // Such an action changes nothing, or only shuffles copies of the depot: it is the last resort.
    const bool idle = action.gain() == Cost{} && overload == walk_->cycle().overload();
    constexpr float price_of_idling = 8;
    return worth - prices_.overload * problem_->in_mean_demands(overload) - (idle ? price_of_idling : 0);
}

}  // namespace skd::neuopt
