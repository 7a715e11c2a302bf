#pragma once

#include <vector>

namespace skd::neuopt {

/// How often each edge was removed of late. Without it, a search spends most moves on undoing the last.
class EdgeMemory {
public:
    explicit EdgeMemory(int nodes) : nodes_(nodes), counts_(static_cast<std::size_t>(nodes) * nodes) {}

    [[nodiscard]] float removals(int a, int b) const { return counts_[(a * nodes_) + b] * fading_; }

    void note_removal(int a, int b) {
        if (a != b) counts_[(b * nodes_) + a] = counts_[(a * nodes_) + b] += 1 / fading_;
    }

    /// Once per move. All counts fade through one factor, which is folded in before it gets too small.
    void fade() {
        fading_ *= 1 - 1 / span_in_moves;
        if (fading_ > 1e-6F) return;
        for (float& count : counts_) count = count < 1 ? 0 : count * fading_;
        fading_ = 1;
    }

private:
    static constexpr float span_in_moves = 200;

    int nodes_;
    std::vector<float> counts_;
    float fading_ = 1;
};

}  // namespace skd::neuopt
