#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "solver/knowledge/pattern.hpp"

namespace skd {

/// Scores the patterns of one size, and keeps the best as candidates for injection.
class PatternRanking {
public:
    /// A candidate has reached a score of `min_score`. On a tie, the earlier one stays.
    PatternRanking(int max_candidates, int min_score)
        : max_candidates_(max_candidates), min_score_(static_cast<float>(min_score)) {}
    PatternRanking(PatternRanking&&) = default;
    PatternRanking& operator=(PatternRanking&&) = default;
    ~PatternRanking() = default;

    /// `key` is the hash of `customers`.
    void add(std::uint64_t key, std::span<const Node> customers, double score);
    /// Takes this share, which is below 1, off every score.
    void decay(double share);
    /// If more than `room` patterns have a score, forgets the weaker half, candidates aside.
    void forget_beyond(int room);

    [[nodiscard]] const std::vector<Pattern>& candidates() const { return candidates_; }
    [[nodiscard]] int scored() const { return static_cast<int>(tallies_.size()); }

private:
    static constexpr int not_a_candidate = -1;

    struct Tally {
        float score = 0;
        int candidate = not_a_candidate;
    };

    void promote(Tally& tally, std::span<const Node> customers);

    int max_candidates_;
    float min_score_;
    std::unordered_map<std::uint64_t, Tally> tallies_;
    std::vector<Pattern> candidates_;
    std::vector<Tally*> candidate_tallies_;
    float weakest_score_ = 0;  // no candidate's is lower
    float unit_ = 1;           // what a score of 1 is stored as: decay raises it, and so touches no tally
};

}  // namespace skd
