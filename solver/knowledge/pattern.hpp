#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "solver/model/quantity.hpp"

namespace skd {

inline constexpr int shortest_pattern = 2;
inline constexpr int longest_pattern = 10;

/// Customers that good solutions visit one after the other: from shortest_pattern to longest_pattern of them.
class Pattern {
public:
    explicit Pattern(std::span<const Node> customers) : size_(static_cast<int>(customers.size())) {
        std::ranges::copy(customers, customers_.begin());
    }

    [[nodiscard]] std::span<const Node> customers() const { return std::span(customers_).first(size_); }

private:
    std::array<Node, longest_pattern> customers_{};
    int size_;
};

/// Scores the patterns of one size, and keeps the highest-scoring ones as the candidates for injection. It
/// can be moved but not copied.
class PatternRanking {
public:
    /// A pattern must reach `min_score` to become a candidate. On a tie, the earlier candidate stays.
    PatternRanking(int max_candidates, int min_score)
        : max_candidates_(max_candidates), min_score_(static_cast<float>(min_score)) {}
    PatternRanking(PatternRanking&&) = default;
    PatternRanking& operator=(PatternRanking&&) = default;
    ~PatternRanking() = default;

    /// Adds to a pattern's score. `key` must be the hash of `customers`.
    void add(std::uint64_t key, std::span<const Node> customers, double score);
    /// Takes this share, which is below 1, off every score.
    void decay(double share);
    /// If more than `capacity` patterns have a score, forgets the weaker half, candidates aside.
    void forget_beyond(int capacity);

    [[nodiscard]] const std::vector<Pattern>& candidates() const { return candidates_; }
    /// The number of patterns that have a score.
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
