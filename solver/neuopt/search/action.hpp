#pragma once

#include <algorithm>
#include <array>

#include "solver/neuopt/search/cycle.hpp"

namespace skd::neuopt {

/// The most edges that an action can cut, and so the largest value of the paper's K.
inline constexpr int cut_limit = 6;

/// A k-opt action: it cuts the edges that leave k positions, and reverses each path between two cuts.
///
/// The paper builds one from basis moves. The starting move (S-move) makes the first cut, at the anchor, and
/// leaves a path whose ends are the source and the tail. Each intermediate move (I-move) joins the source to
/// a later vertex and cuts the edge after that. The ending move (E-move) joins the source to the tail.
///
/// An Action holds the cuts so far, and can say at any time what the E-move would give. Its positions count
/// on from the anchor into the second lap. The cycle must outlive it.
class Action {
public:
    /// Makes the S-move.
    Action(const Cycle& cycle, Position anchor)
        : cycle_(&cycle), cuts_{anchor}, open_gain_(cycle.edge(anchor)) {}

    [[nodiscard]] int cuts() const { return count_; }
    [[nodiscard]] Position cut(int index) const { return cuts_[index]; }
    [[nodiscard]] Position anchor() const { return cuts_[0]; }
    /// Where the edge begins that is added after the cut of this index.
    [[nodiscard]] Position source_after(int index) const {
        return index == 0 ? anchor() : cuts_[index - 1] + 1;
    }
    [[nodiscard]] Position source() const { return source_after(count_ - 1); }
    [[nodiscard]] Position tail() const { return cuts_[count_ - 1] + 1; }

    /// Turns a position of the first lap into its next occurrence after the anchor.
    [[nodiscard]] Position after_anchor(Position position) const {
        return position > anchor() ? position : position + cycle_->size();
    }
    /// Whether an I-move may go there. A first one to the last position would only turn the cycle round.
    [[nodiscard]] bool can_cut(Position position) const {
        const Position end = anchor() + cycle_->size() - (count_ == 1 ? 1 : 0);
        return position > tail() && position < end;
    }
    [[nodiscard]] Cost cost_from_source(Position position) const {
        return cycle_->graph().cost(cycle_->vertex(source()), cycle_->vertex(position));
    }
    /// This action with one more I-move, which can_cut() must allow.
    [[nodiscard]] Action with_cut(Position position) const {
        Action longer = *this;
        longer.open_gain_ += cycle_->edge(position) - cost_from_source(position);
        longer.cuts_[longer.count_++] = position;
        return longer;
    }

    /// The cost of the removed edges less that of the added ones, before the E-move.
    [[nodiscard]] Cost open_gain() const { return open_gain_; }
    /// The same after the E-move: how much shorter the cycle gets.
    [[nodiscard]] Cost gain() const { return open_gain_ - cost_from_source(tail()); }

    /// The overload of result(), without making it.
    [[nodiscard]] Load overload() const {
        if (cycle_->graph().problem() == Problem::tsp) return {};
        const Load capacity = cycle_->graph().capacity();
        LoadSegment lap = cycle_->loads(tail(), anchor() + cycle_->size());
        for (int index = 1; index < count_; ++index) {
            lap = join(lap, cycle_->loads(cuts_[index - 1] + 1, cuts_[index]).reversed(), capacity);
        }
        return lap.overload + excess(lap.tail + lap.head, capacity);
    }

    /// The cycle after the E-move.
    [[nodiscard]] Cycle result() const {
        std::vector<Vertex> order = cycle_->order(anchor());
        const auto after_cut = [&](int index) { return order.begin() + (cuts_[index] + 1 - anchor()); };
        for (int index = 1; index < count_; ++index) std::reverse(after_cut(index - 1), after_cut(index));
        return {cycle_->graph(), std::move(order)};
    }

private:
    const Cycle* cycle_;
    std::array<Position, cut_limit> cuts_;
    int count_ = 1;
    Cost open_gain_;
};

}  // namespace skd::neuopt
