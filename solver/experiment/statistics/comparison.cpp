#include "solver/experiment/statistics/comparison.hpp"

#include <algorithm>
#include <cmath>

namespace skd {
namespace {

PairedComparison compare_pair(const Sample& sample, const Sample& baseline) {
    const Sample changes = paired_differences(sample, baseline);
    PairedComparison comparison{mean(sample), mean(baseline), mean(changes), 0, 0, wilcoxon_test(changes)};
    comparison.better = std::ranges::count_if(changes, [](double change) { return change < 0; });
    comparison.worse = std::ranges::count_if(changes, [](double change) { return change > 0; });
    return comparison;
}

/// A comparison without a p does not count as a test. Those that were left `untested` do.
template <class Paired>
void adjust_p_values(std::vector<Paired>& comparisons, Correction correction, std::size_t untested) {
    std::vector<PairedComparison*> tested;
    for (PairedComparison& comparison : comparisons) {
        if (!std::isnan(comparison.wilcoxon.p)) tested.push_back(&comparison);
    }
    std::ranges::sort(tested, {}, [](const PairedComparison* comparison) { return comparison->wilcoxon.p; });
    auto tests = static_cast<double>(tested.size() + untested);
    double highest = 0;
    for (PairedComparison* comparison : tested) {
        const double corrected = std::min(comparison->wilcoxon.p * tests, 1.0);
        highest = std::max(highest, corrected);  // a larger p never ends below a smaller one
        comparison->adjusted_p = highest;
        if (correction == Correction::holm) --tests;
    }
}

std::vector<Sample> complete_blocks(const std::vector<Sample>& treatments,
                                    const std::vector<std::size_t>& present) {
    std::vector<Sample> complete(present.size());
    for (std::size_t block = 0; block < treatments.front().size(); ++block) {
        const auto lacks_it = [&](std::size_t treatment) { return std::isnan(treatments[treatment][block]); };
        if (std::ranges::any_of(present, lacks_it)) continue;
        for (std::size_t index = 0; index < present.size(); ++index)
            complete[index].push_back(treatments[present[index]][block]);
    }
    return complete;
}

/// In order. Leaders are counted and not found by their rank, which any number of treatments may share.
std::vector<std::pair<std::size_t, std::size_t>> pairs_to_test(const Sample& ranks) {
    const std::vector<std::size_t> order = rising_order(ranks);
    const std::size_t leaders = order.size() > most_fully_paired ? leaders_in_view : order.size();
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t leader = 0; leader < leaders; ++leader) {
        for (std::size_t other = leader + 1; other < order.size(); ++other)
            pairs.emplace_back(std::minmax(order[leader], order[other]));
    }
    std::ranges::sort(pairs);
    return pairs;
}

void mark_best(Comparison& comparison, const std::vector<std::size_t>& present) {
    const Sample& ranks = comparison.friedman.mean_ranks;
    const std::size_t leader = std::ranges::min(present, {}, [&](std::size_t index) { return ranks[index]; });
    for (const std::size_t treatment : present) comparison.best[treatment] = true;
    for (const PairTest& pair : comparison.pairs) {
        if (pair.significant && ranks[pair.winner()] == ranks[leader]) comparison.best[pair.loser()] = false;
    }
}

}  // namespace

std::vector<PairedComparison> compare_with_baseline(const std::vector<Sample>& samples,
                                                    const Sample& baseline, Correction correction) {
    std::vector<PairedComparison> comparisons;
    comparisons.reserve(samples.size());
    for (const Sample& sample : samples) comparisons.push_back(compare_pair(sample, baseline));
    adjust_p_values(comparisons, correction, 0);
    return comparisons;
}

Comparison compare(const std::vector<Sample>& treatments, Correction correction, double alpha) {
    std::vector<std::size_t> present;
    for (std::size_t treatment = 0; treatment < treatments.size(); ++treatment) {
        if (!without_missing(treatments[treatment]).empty()) present.push_back(treatment);
    }
    Comparison comparison{.friedman = {.mean_ranks = Sample(treatments.size(), no_value)},
                          .best = std::vector<bool>(treatments.size())};
    const std::vector<Sample> complete = complete_blocks(treatments, present);
    if (present.size() < 2 || complete.front().size() < 2) return comparison;
    comparison.blocks = complete.front().size();

    const FriedmanTest friedman = friedman_test(complete);
    comparison.friedman = {friedman.statistic, friedman.p, friedman.kendall_w,
                           comparison.friedman.mean_ranks};
    const std::size_t count = present.size();
    for (std::size_t index = 0; index < count; ++index)
        comparison.friedman.mean_ranks[present[index]] = friedman.mean_ranks[index];
    for (const auto& [a, b] : pairs_to_test(friedman.mean_ranks))
        comparison.pairs.push_back({compare_pair(complete[a], complete[b]), present[a], present[b]});
    const std::size_t untested = count * (count - 1) / 2 - comparison.pairs.size();
    adjust_p_values(comparison.pairs, correction, untested);
    for (PairTest& pair : comparison.pairs) pair.significant = friedman.p < alpha && pair.adjusted_p < alpha;
    const bool differ = std::ranges::any_of(comparison.pairs, &PairTest::significant);
    if (differ || can_show_a_difference(comparison.blocks, count, alpha)) mark_best(comparison, present);
    return comparison;
}

bool can_show_a_difference(std::size_t blocks, std::size_t treatments, double alpha) {
    const double pairs = static_cast<double>(treatments * (treatments - 1)) / 2;
    return pairs * std::pow(2, 1 - static_cast<double>(blocks)) < alpha;
}

}  // namespace skd
