#pragma once

#include <span>

#include "solver/model/objectives.hpp"

namespace skd {

/// Where a solution lies along the front: 0 at the end with the least waiting, 1 at the cheapest.
struct Region {
    double position = 0;
};

/// Places points by the two ends of a front, on objectives that are scaled by its extent.
class FrontMap {
public:
    FrontMap() = default;
    /// `front` is by rising cost, and not empty.
    explicit FrontMap(std::span<const Objectives> front);

    /// By perpendicular distance to `rays` evenly spread weight vectors, drawn from the ideal point (WG).
    [[nodiscard]] Region by_rays(Objectives point, int rays) const;
    /// By distance to points on the line between the two ends (EG).
    [[nodiscard]] Region by_extremes(Objectives point) const;

private:
    Objectives ideal_;
    Objectives extent_;
};

}  // namespace skd
