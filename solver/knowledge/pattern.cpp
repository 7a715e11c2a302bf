#include "solver/knowledge/pattern.hpp"

namespace skd {

void PatternRanking::add(std::uint64_t key, std::span<const Node> customers, double score) {
    Tally& tally = tallies_[key];
    tally.score += static_cast<float>(score) * unit_;
    if (tally.candidate != not_a_candidate) return;
    if (tally.score >= min_score_ * unit_ && tally.score > weakest_score_) promote(tally, customers);
}

void PatternRanking::decay(double share) {
    constexpr float largest_unit = 0x1p64F;
    unit_ /= static_cast<float>(1 - share);
    if (unit_ < largest_unit) return;
    for (auto& [key, tally] : tallies_) tally.score /= largest_unit;
    weakest_score_ /= largest_unit;
    unit_ /= largest_unit;
}

void PatternRanking::forget_beyond(int capacity) {
    if (scored() <= capacity) return;
    std::vector<float> scores;
    scores.reserve(tallies_.size());
    for (const auto& [key, tally] : tallies_) scores.push_back(tally.score);
    const auto median = scores.begin() + (std::ssize(scores) / 2);
    std::nth_element(scores.begin(), median, scores.end());
    std::erase_if(tallies_, [&](const auto& entry) {
        return entry.second.candidate == not_a_candidate && entry.second.score <= *median;
    });
}

void PatternRanking::promote(Tally& tally, std::span<const Node> customers) {
    if (std::ssize(candidates_) < max_candidates_) {
        tally.candidate = static_cast<int>(candidates_.size());
        candidates_.emplace_back(customers);
        candidate_tallies_.push_back(&tally);
        return;
    }
    Tally*& weakest = *std::ranges::min_element(candidate_tallies_, {}, &Tally::score);
    weakest_score_ = weakest->score;
    if (tally.score <= weakest_score_) return;
    std::swap(tally.candidate, weakest->candidate);
    candidates_[tally.candidate] = Pattern(customers);
    weakest = &tally;
}

}  // namespace skd
