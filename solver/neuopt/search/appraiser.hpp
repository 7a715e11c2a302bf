#pragma once

#include "solver/neuopt/search/policy.hpp"

namespace skd::neuopt {

/// What counts besides an action's gain in length, in spacings.
struct Prices {
    float overload = 0;  // per mean demand
    float removal = 0;   // per recent removal of an edge that the action adds
    float span = 0;      // a reward for rearranging much of the cycle, which local moves never do

    bool operator==(const Prices&) const = default;
};

[[nodiscard]] constexpr Prices usual_prices(Kind problem) {
    return problem == Kind::tsp ? Prices{2, 0.4F, 1} : Prices{2, 0.2F, 0};
}

/// For 20 moves in 60, removals and spans count for nothing, so that the walk sinks to a local optimum.
[[nodiscard]] inline bool is_settling(const Walk& walk) { return walk.moves() % 60 >= 40; }

/// Puts a worth on actions, and looks through the ways to go on with one.
class Appraiser {
public:
    Appraiser(const Walk& walk, Prices prices);

    /// The gain with its rewards and charges. If that is under `floor`, any number under it may come back.
    [[nodiscard]] float worth(const Action& action, float floor = never) const {
        const float most = problem_->in_spacings(action.gain()) + debt_ + prices_.span +
                           reward_per_cut * static_cast<float>(action.cuts());
        return most < floor ? most : less_charges(action, most, floor);
    }

    /// From 0 to 1: how many stops lie outside the longest path that the action keeps, up to 20.
    [[nodiscard]] float span(const Action& action) const;
    /// Of the edges that the action adds.
    [[nodiscard]] float removals(const Action& action) const;

    /// Calls `visit` with the action and with all that add up to `cuts` I-moves to near stops, or fewer on an
    /// instance where that would take too long.
    template <class Visit>
    void explore(const Action& action, int cuts, const Visit& visit) const {
        descend(action, std::min(cuts, affordable_cuts_), visit);
    }

private:
    static constexpr float reward_per_cut = 0.1F;

    template <class Visit>
    void descend(const Action& action, int cuts, const Visit& visit) const {
        visit(action);
        if (cuts == 0) return;
        const Cycle& cycle = walk_->cycle();
        const Stop source = cycle.stop(action.source());
        const Cost reach = action.open_gain() + slack_;
        for (const Stop stop : problem_->near(source)) {
            if (problem_->cost(source, stop) > reach) break;
            const Place place = action.after_anchor(cycle.place(stop));
            if (!action.can_cut(place)) continue;
            cuts == 1 ? visit(action.with_cut(place)) : descend(action.with_cut(place), cuts - 1, visit);
        }
    }

    [[nodiscard]] float less_charges(const Action& action, float worth, float floor) const;

    const Walk* walk_;
    const Problem* problem_;
    Prices prices_;
    float debt_;  // the price of the present overload
    Cost slack_;  // how far the added edges may run ahead of the removed ones
    int affordable_cuts_;
};

}  // namespace skd::neuopt
