#pragma once

#include <cstdint>
#include <optional>

#include "solver/model/objectives.hpp"

namespace skd {

/// A weight for each objective. Only their ratio matters. They are whole numbers, so that equal sums compare
/// equal.
struct WeightVector {
    std::int64_t cost = 1;
    std::int64_t waiting = 0;

    /// From 0 for waiting alone to 1 for cost alone.
    [[nodiscard]] double cost_share() const {
        return static_cast<double>(cost) / static_cast<double>(cost + waiting);
    }
};

/// The `index`-th of `count` evenly spread weight vectors, from waiting alone to cost alone.
[[nodiscard]] constexpr WeightVector uniform_weight_vector(int index, int count) {
    return count == 1 ? WeightVector{1, 1} : WeightVector{index, count - 1 - index};
}

/// The indices of those `wanted` of `count` uniform weight vectors that are nearest a cost share, nearest
/// first. Of two that are equally near, the lower comes first.
[[nodiscard]] inline std::vector<int> nearest_weight_vectors(double cost_share, int count, int wanted) {
    // The small term makes exact ties go to the lower index whichever way the share was rounded.
    const double target = (cost_share * (count - 1)) - 1e-9;
    int below = std::clamp(static_cast<int>(target), 0, count - 1);
    int above = below + 1;
    std::vector<int> nearest(std::min(wanted, count));
    for (int& index : nearest) {
        const bool below_is_nearer = above == count || (below >= 0 && target - below <= above - target);
        index = below_is_nearer ? below-- : above++;
    }
    return nearest;
}

/// A scalarising function, as a strict order on objective vectors. It never ranks a point after one that the
/// point dominates.
class Preference {
public:
    /// Ranks by the weighted sum.
    explicit Preference(WeightVector weight_vector) : weight_vector_(weight_vector) {}
    /// Ranks by the larger weighted excess over `ideal` (Tchebycheff).
    Preference(WeightVector weight_vector, Objectives ideal) : weight_vector_(weight_vector), ideal_(ideal) {}

    [[nodiscard]] WeightVector weight_vector() const { return weight_vector_; }
    /// Whether a change to some routes is judged alike whatever the other routes are.
    [[nodiscard]] bool additive() const { return !ideal_; }

    /// Whether `a` is better than `b`. Ties fall to cost and then to waiting, or a zero weight would ignore
    /// its objective altogether.
    [[nodiscard]] bool prefers(Objectives a, Objectives b) const {
        const std::int64_t value_a = value(a);
        const std::int64_t value_b = value(b);
        return value_a < value_b || (value_a == value_b && a < b);
    }

private:
    [[nodiscard]] std::int64_t value(Objectives point) const {
        if (ideal_) point -= *ideal_;
        const std::int64_t cost = weight_vector_.cost * point.cost.steps();
        const std::int64_t waiting = weight_vector_.waiting * point.waiting.steps();
        return ideal_ ? std::max(cost, waiting) : cost + waiting;
    }

    WeightVector weight_vector_;
    std::optional<Objectives> ideal_;
};

}  // namespace skd
