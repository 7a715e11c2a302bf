#pragma once

#include <span>

#include "solver/model/objectives.hpp"
#include "solver/support/random.hpp"

namespace skd::anneal {

/// Says where on a front to search, and at what weight of waiting. It sees the front in the box of the scalar
/// cost, so effort goes where hypervolume is to be had.
class FrontShape {
public:
    /// `points` are an archive's, at least one, and must not change while this is in use.
    explicit FrontShape(std::span<const Objectives> points);

    /// A member, as likely as its part of the staircase is long.
    [[nodiscard]] int draw_member(Random& random) const;

    /// What the front pays in cost for a step of waiting near the member, times up to exp(+-2 x `jitter`).
    [[nodiscard]] double draw_weight(int member, double jitter, Random& random) const;

    /// From 0 at the end with the least waiting to 1 at the cheapest.
    [[nodiscard]] double position(Objectives point) const;

private:
    /// The length of the staircase from the box's upper left corner; 2 at the lower right.
    [[nodiscard]] double way_to(Objectives point) const;

    std::span<const Objectives> points_;
    double width_ = 1;
    double height_ = 1;
};

}  // namespace skd::anneal
