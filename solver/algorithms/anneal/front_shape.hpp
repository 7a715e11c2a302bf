#pragma once

#include "solver/knowledge/front_map.hpp"
#include "solver/support/random.hpp"

namespace skd::anneal {

/// Says from which member of a front to search, and under what weight of waiting. It normalises the
/// objectives as the hypervolume of the scalar cost does, so the effort goes where most hypervolume can be
/// gained.
class FrontShape {
public:
    /// `points` must be an archive's and not be empty. They must not change while this is in use.
    explicit FrontShape(std::span<const Objectives> points);

    /// The index of a random member. The front is drawn as a staircase, and each member is as likely as the
    /// part that is nearest to it is long.
    [[nodiscard]] int draw_member(Random& random) const;

    /// The front's slope near the member, which is the cost of one step less of waiting, times a random
    /// factor between exp(-2 `jitter`) and exp(2 `jitter`).
    [[nodiscard]] double draw_weight(int member, double jitter, Random& random) const;

    /// Where along the staircase the point lies.
    [[nodiscard]] TradeOff trade_off(Objectives point) const;

private:
    /// The length of the staircase up to the point: 0 at the upper left of the normalised box, and 2 at its
    /// lower right.
    [[nodiscard]] double length_to(Objectives point) const;

    std::span<const Objectives> points_;
    double width_ = 1;   // of the box, in steps of cost
    double height_ = 1;  // in steps of waiting
};

}  // namespace skd::anneal
