#pragma once

#include <array>
#include <bitset>
#include <vector>

// What a state remembers of the steps that led to it.
namespace skd::neuopt {

/// Which of the latest 25 cycles were feasible; at first all count as feasible. The paper's guided
/// infeasible region exploration (GIRE) takes its statistics and one of its rewards from this.
class FeasibilityHistory {
public:
    static constexpr int statistic_count = 9;

    /// Notes the cycle that a step has led to.
    void add(bool feasible);

    /// The number of steps since the last feasible cycle.
    [[nodiscard]] int overloaded_streak() const { return streak_; }
    /// The paper's exploration statistics: the joint and the conditional probability of each transition
    /// between feasible and infeasible, which are 0 for the first 24 steps, and whether the latest cycle is
    /// feasible.
    [[nodiscard]] std::array<float, statistic_count> statistics() const;
    /// From 0 to 2, and high if the transitions are predictable, as when the search never leaves the feasible
    /// region. GIRE's regulation reward is a negative multiple of it.
    [[nodiscard]] float entropy_penalty() const;

private:
    static constexpr int transitions = 24;

    [[nodiscard]] float joint(bool from_feasible, bool to_feasible) const;
    [[nodiscard]] float conditional(bool from_feasible, bool to_feasible) const;

    std::bitset<transitions + 1> overloaded_;  // the latest first
    int steps_ = 0;                            // counted up to `transitions`
    int streak_ = 0;
};

/// How often each edge was removed of late: a removal counts 1 at first, and fades to 1/e in 200 steps.
/// Without this long-term memory, as tabu search calls it, most steps would undo the one before.
class EdgeMemory {
public:
    explicit EdgeMemory(int nodes) : nodes_(nodes), counts_(static_cast<std::size_t>(nodes) * nodes) {}

    [[nodiscard]] float removals(int a, int b) const { return counts_[(a * nodes_) + b] * fading_; }

    void note_removal(int a, int b) {
        if (a != b) counts_[(b * nodes_) + a] = counts_[(a * nodes_) + b] += 1 / fading_;
    }

    /// To be called once per step. All counts share one factor, which is folded in before it gets too small.
    void fade() {
        constexpr float lifetime_in_steps = 200;
        fading_ *= 1 - 1 / lifetime_in_steps;
        if (fading_ > 1e-6F) return;
        for (float& count : counts_) count = count < 1 ? 0 : count * fading_;
        fading_ = 1;
    }

private:
    int nodes_;
    std::vector<float> counts_;
    float fading_ = 1;
};

}  // namespace skd::neuopt
