#pragma once

#include <span>

#include "solver/model/objectives.hpp"

namespace skd {

/// Where a solution lies along the front, as the cost share of the weight vector that it stands for: 0 at the
/// end with the least waiting, and 1 at the cheapest end.
struct TradeOff {
    double cost_share = 0;
};

/// Says where along a front a point lies, by either of the thesis's two rules. It normalises the objectives
/// by the front's two ends, and keeps nothing else of the front.
class FrontMap {
public:
    FrontMap() = default;
    /// `front` must be sorted by rising cost, and not be empty.
    explicit FrontMap(std::span<const Objectives> front);

    /// By the perpendicular distance to `rays` evenly spread rays from the ideal point (the thesis's WG).
    [[nodiscard]] TradeOff by_rays(Objectives point, int rays) const;
    /// By the nearest point of the line between the two ends (the thesis's EG).
    [[nodiscard]] TradeOff by_extremes(Objectives point) const;

private:
    Objectives ideal_;
    Objectives extent_;
};

}  // namespace skd
