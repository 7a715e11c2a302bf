#pragma once

#include <cstdint>
#include <vector>

#include "solver/model/objectives.hpp"

namespace skd {

/// Whole numbers, so that equal sums compare equal. Only their ratio matters.
struct Weights {
    std::int64_t cost = 1;
    std::int64_t waiting = 0;

    [[nodiscard]] double cost_share() const {
        return static_cast<double>(cost) / static_cast<double>(cost + waiting);
    }
};

/// The `index`-th of `count` evenly spread weights, from waiting alone to cost alone.
[[nodiscard]] constexpr Weights spread_weights(int index, int count) {
    return count == 1 ? Weights{1, 1} : Weights{index, count - 1 - index};
}

/// The indices of the `wanted` spread weights that are nearest a cost share, nearest and then lowest first.
[[nodiscard]] std::vector<int> nearest_spread_weights(double cost_share, int count, int wanted);

/// A strict order on objective vectors that never ranks a point after one it dominates.
class Preference {
public:
    explicit Preference(Weights weights) : weights_(weights) {}

    [[nodiscard]] Weights weights() const { return weights_; }

    /// Ties fall to cost and then to waiting, or a zero weight would ignore its objective altogether.
    [[nodiscard]] bool prefers(Objectives a, Objectives b) const {
        const std::int64_t value_a = value(a);
        const std::int64_t value_b = value(b);
        return value_a < value_b || (value_a == value_b && a < b);
    }

private:
    [[nodiscard]] std::int64_t value(Objectives point) const {
        return (weights_.cost * point.cost.steps()) + (weights_.waiting * point.waiting.steps());
    }

    Weights weights_;
};

}  // namespace skd
