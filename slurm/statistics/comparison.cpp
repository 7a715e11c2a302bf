#include "slurm/statistics/comparison.hpp"

#include <algorithm>
#include <cmath>

namespace skd::campaigns {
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
    const double last_paired_rank = value_reached_by(
        count > most_fully_paired ? leaders_in_view / static_cast<double>(count) : 1, friedman.mean_ranks);
    Sample p_values;
    for (std::size_t a = 0; a < present.size(); ++a) {
        comparison.friedman.mean_ranks[present[a]] = friedman.mean_ranks[a];
        for (std::size_t b = a + 1; b < present.size(); ++b) {
            if (std::min(friedman.mean_ranks[a], friedman.mean_ranks[b]) > last_paired_rank) continue;
            comparison.pairs.push_back({present[a], present[b], wilcoxon_test(complete[a], complete[b])});
            p_values.push_back(comparison.pairs.back().wilcoxon.p);
        }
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

}  // namespace skd::campaigns
