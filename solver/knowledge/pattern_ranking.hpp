#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "solver/knowledge/pattern.hpp"

namespace skd {

/// Counts the patterns of one size, and keeps the most frequent as candidates for injection.
class PatternRanking {
public:
    /// A candidate has been counted at least `min_count` times. On a tie, the earlier one stays.
    PatternRanking(int max_candidates, int min_count)
        : max_candidates_(max_candidates), min_count_(min_count) {}

    /// `key` is the hash of `customers`.
    void count(std::uint64_t key, std::span<const Node> customers);

    [[nodiscard]] const std::vector<Pattern>& candidates() const { return candidates_; }

private:
    static constexpr int not_a_candidate = -1;

    struct Tally {
        int count = 0;
        int candidate = not_a_candidate;
    };

    void promote(Tally& tally, std::span<const Node> customers);

    int max_candidates_;
    int min_count_;
    std::unordered_map<std::uint64_t, Tally> tallies_;
    std::vector<Pattern> candidates_;
    std::vector<Tally*> candidate_tallies_;
    int weakest_count_ = 0;  // no candidate's count is lower
};

}  // namespace skd
