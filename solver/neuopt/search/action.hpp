#pragma once

#include <array>

#include "solver/neuopt/search/cycle.hpp"

namespace skd::neuopt {

/// The largest K.
inline constexpr int most_cuts = 6;

/// A k-opt move: it cuts the edges that leave some places, and reverses each path between two cuts.
/// The first cut is the S-move, the others are I-moves, and the E-move joins the two ends that are left.
class Action {
public:
    Action(const Cycle& cycle, Place anchor)
        : cycle_(&cycle), cuts_{anchor}, open_gain_(cycle.edge(anchor)) {}

    [[nodiscard]] int cuts() const { return count_; }
    [[nodiscard]] Place cut(int index) const { return cuts_[index]; }
    [[nodiscard]] Place anchor() const { return cuts_[0]; }
    /// Where the next edge begins.
    [[nodiscard]] Place source() const { return count_ == 1 ? anchor() : cuts_[count_ - 2] + 1; }
    /// The other end of the open path, which the E-move chooses.
    [[nodiscard]] Place tail() const { return cuts_[count_ - 1] + 1; }

    /// A place of the first lap, as the next time that it comes after the anchor.
    [[nodiscard]] Place after_anchor(Place place) const {
        return place > anchor() ? place : place + cycle_->size();
    }
    [[nodiscard]] bool can_cut(Place place) const {
        return place > tail() && place < anchor() + cycle_->size() - (count_ == 1 ? 1 : 0);
    }
    /// The cost of the edge from the source.
    [[nodiscard]] Cost reach(Place place) const {
        return cycle_->problem().cost(cycle_->stop(source()), cycle_->stop(place));
    }
    /// After an I-move.
    [[nodiscard]] Action with_cut(Place place) const {
        Action longer = *this;
        longer.open_gain_ += cycle_->edge(place) - reach(place);
        longer.cuts_[longer.count_++] = place;
        return longer;
    }

    /// What was removed less what was added, before the E-move.
    [[nodiscard]] Cost open_gain() const { return open_gain_; }

    // Of the cycle after the E-move.
    [[nodiscard]] Cost gain() const { return open_gain_ - reach(tail()); }
    [[nodiscard]] Load overload() const;
    [[nodiscard]] Cycle result() const;

private:
    const Cycle* cycle_;
    std::array<Place, most_cuts> cuts_;
    int count_ = 1;
    Cost open_gain_;
};

}  // namespace skd::neuopt
