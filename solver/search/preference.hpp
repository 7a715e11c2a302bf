#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/model/objectives.hpp"

namespace skd {

/// Whole numbers, so that equal sums compare equal. Only their ratio matters.
struct WeightVector {
    std::int64_t cost = 1;
    std::int64_t waiting = 0;

    [[nodiscard]] double cost_share() const {
        return static_cast<double>(cost) / static_cast<double>(cost + waiting);
    }
};

/// The `index`-th of `count` evenly spread weights, from waiting alone to cost alone.
[[nodiscard]] constexpr WeightVector spread_weights(int index, int count) {
    return count == 1 ? WeightVector{1, 1} : WeightVector{index, count - 1 - index};
}

/// The indices of the `wanted` spread weights that are nearest a cost share, nearest and then lowest first.
[[nodiscard]] std::vector<int> nearest_spread_weights(double cost_share, int count, int wanted);

/// A strict order on objective vectors that never ranks a point after one it dominates.
class Preference {
public:
    /// By the weighted sum.
    explicit Preference(WeightVector weights) : weights_(weights) {}
    /// By the larger weighted excess over `ideal` (Tchebycheff).
    Preference(WeightVector weights, Objectives ideal) : weights_(weights), ideal_(ideal) {}

    [[nodiscard]] WeightVector weights() const { return weights_; }
    /// Whether a change to some routes is judged alike whatever the other routes are.
    [[nodiscard]] bool additive() const { return !ideal_; }

    /// Ties fall to cost and then to waiting, or a zero weight would ignore its objective altogether.
    [[nodiscard]] bool prefers(Objectives a, Objectives b) const {
        const std::int64_t value_a = value(a);
        const std::int64_t value_b = value(b);
        return value_a < value_b || (value_a == value_b && a < b);
    }

private:
    [[nodiscard]] std::int64_t value(Objectives point) const {
        if (ideal_) point -= *ideal_;
        const std::int64_t cost = weights_.cost * point.cost.steps();
        const std::int64_t waiting = weights_.waiting * point.waiting.steps();
        return ideal_ ? std::max(cost, waiting) : cost + waiting;
    }

    WeightVector weights_;
    std::optional<Objectives> ideal_;
};

}  // namespace skd
