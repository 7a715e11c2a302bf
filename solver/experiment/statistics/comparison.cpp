#include "solver/experiment/statistics/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skd {
namespace {

std::vector<Sample> complete_blocks(const std::vector<Sample>& treatments,
                                    const std::vector<std::size_t>& present) {
    std::vector<Sample> complete(present.size());
    for (std::size_t block = 0; block < treatments.front().size(); ++block) {
        const auto lacks_it = [&](std::size_t treatment) { return std::isnan(treatments[treatment][block]); };
        if (std::any_of(present.begin(), present.end(), lacks_it)) continue;
        for (std::size_t place = 0; place < present.size(); ++place)
            complete[place].push_back(treatments[present[place]][block]);
    }
    return complete;
}

/// In order. Leaders are counted and not found by their rank, which any number of treatments may share.
std::vector<std::pair<std::size_t, std::size_t>> pairs_to_test(const Sample& ranks) {
    std::vector<std::size_t> order(ranks.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](auto a, auto b) { return std::pair(ranks[a], a) < std::pair(ranks[b], b); });
    const std::size_t leaders = order.size() > most_fully_paired ? leaders_in_view : order.size();
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t leader = 0; leader < leaders; ++leader) {
        for (std::size_t other = leader + 1; other < order.size(); ++other)
            pairs.emplace_back(std::minmax(order[leader], order[other]));
    }
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

void mark_best(Comparison& comparison, const std::vector<std::size_t>& present) {
    const Sample& ranks = comparison.friedman.mean_ranks;
    const std::size_t leader = *std::min_element(present.begin(), present.end(),
                                                 [&](auto a, auto b) { return ranks[a] < ranks[b]; });
    for (const std::size_t treatment : present) comparison.best[treatment] = true;
    for (const PairTest& pair : comparison.pairs) {
        if (pair.significant && ranks[pair.winner()] == ranks[leader]) comparison.best[pair.loser()] = false;
    }
}

}  // namespace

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
    for (std::size_t place = 0; place < count; ++place)
        comparison.friedman.mean_ranks[present[place]] = friedman.mean_ranks[place];
    Sample p_values;
    for (const auto& [a, b] : pairs_to_test(friedman.mean_ranks)) {
        comparison.pairs.push_back({present[a], present[b], wilcoxon_test(complete[a], complete[b])});
        p_values.push_back(comparison.pairs.back().wilcoxon.p);
    }
    p_values = adjusted(std::move(p_values), correction, count * (count - 1) / 2 - comparison.pairs.size());
    for (std::size_t pair = 0; pair < p_values.size(); ++pair) {
        comparison.pairs[pair].adjusted_p = p_values[pair];
        comparison.pairs[pair].significant = friedman.p < alpha && p_values[pair] < alpha;
    }
    const bool differ = std::any_of(comparison.pairs.begin(), comparison.pairs.end(),
                                    [](const PairTest& pair) { return pair.significant; });
    if (differ || can_show_a_difference(comparison.blocks, count, alpha)) mark_best(comparison, present);
    return comparison;
}

bool can_show_a_difference(std::size_t blocks, std::size_t treatments, double alpha) {
    const double pairs = static_cast<double>(treatments * (treatments - 1)) / 2;
    return pairs * std::pow(2, 1 - static_cast<double>(blocks)) < alpha;
}

}  // namespace skd
