#include "solver/knowledge/pattern_ranking.hpp"

namespace skd {

void PatternRanking::count(std::uint64_t key, std::span<const Node> customers) {
    Tally& tally = tallies_[key];
    ++tally.count;
    if (tally.candidate == not_a_candidate && tally.count >= min_count_ && tally.count > weakest_count_) {
        promote(tally, customers);
    }
}

void PatternRanking::promote(Tally& tally, std::span<const Node> customers) {
    if (std::ssize(candidates_) < max_candidates_) {
        tally.candidate = static_cast<int>(candidates_.size());
        candidates_.emplace_back(customers);
        candidate_tallies_.push_back(&tally);
        return;
    }
    Tally*& weakest = *std::min_element(candidate_tallies_.begin(), candidate_tallies_.end(),
                                        [](const Tally* a, const Tally* b) { return a->count < b->count; });
    weakest_count_ = weakest->count;
    if (tally.count <= weakest_count_) return;
    std::swap(tally.candidate, weakest->candidate);
    candidates_[tally.candidate] = Pattern(customers);
    weakest = &tally;
}

}  // namespace skd
