#include "solver/experiment/statistics/rank_tests.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <boost/math/special_functions/gamma.hpp>

namespace skd {
namespace {

constexpr std::size_t exact_limit = 50;

struct Ranking {
    Sample ranks;         // from 1 for the least; equal values share their mean rank
    double tie_term = 0;  // the sum of t^3 - t over groups of t equal values
};

Ranking ranking_of(const Sample& sample) {
    const std::vector<std::size_t> order = rising_order(sample);
    Ranking ranking{Sample(sample.size())};
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        for (++end; end < order.size() && sample[order[end]] == sample[order[first]];) ++end;
        for (std::size_t index = first; index < end; ++index)
            ranking.ranks[order[index]] = static_cast<double>(first + end + 1) / 2;
        const auto tied = static_cast<double>(end - first);
        ranking.tie_term += tied * tied * tied - tied;
    }
    return ranking;
}

double normal_below(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

/// By number of pairs, the chance that V is at most each value.
const std::vector<Sample>& signed_rank_distributions() {
    static const std::vector<Sample> distributions = [] {
        std::vector<Sample> cumulative{{1}};
        Sample chances{1};
        for (std::size_t rank = 1; rank < exact_limit; ++rank) {
            chances.resize(chances.size() + rank);
            for (std::size_t sum = chances.size(); sum-- > 0;) {
                chances[sum] = (chances[sum] + (sum >= rank ? chances[sum - rank] : 0)) / 2;
            }
            std::partial_sum(chances.begin(), chances.end(), std::back_inserter(cumulative.emplace_back()));
        }
        return cumulative;
    }();
    return distributions;
}

/// The chance that `count` standard normal values all lie within `range` of each other.
double normal_range_below(double range, double count) {
    constexpr int steps_per_unit = 16;
    double sum = 0;
    for (int step = -8 * steps_per_unit; step <= 8 * steps_per_unit; ++step) {
        const double highest = static_cast<double>(step) / steps_per_unit;
        sum += std::exp(-highest * highest / 2) *
               std::pow(normal_below(highest) - normal_below(highest - range), count - 1);
    }
    return count * sum / steps_per_unit / std::sqrt(2 * std::numbers::pi);
}

}  // namespace

FriedmanTest friedman_test(const std::vector<Sample>& treatments) {
    const auto k = static_cast<double>(treatments.size());
    const auto n = static_cast<double>(treatments.front().size());
    FriedmanTest test{.mean_ranks = Sample(treatments.size())};
    double tie_term = 0;
    Sample block(treatments.size());
    for (std::size_t row = 0; row < treatments.front().size(); ++row) {
        std::ranges::transform(treatments, block.begin(), [&](const Sample& values) { return values[row]; });
        const Ranking ranking = ranking_of(block);
        std::ranges::transform(ranking.ranks, test.mean_ranks, test.mean_ranks.begin(), std::plus{});
        tie_term += ranking.tie_term;
    }
    double squares = 0;
    for (double& rank : test.mean_ranks) {
        squares += std::pow(rank - n * (k + 1) / 2, 2);
        rank /= n;
    }
    const double spread = n * k * (k + 1) - tie_term / (k - 1);
    if (!(spread > 0)) return test;
    test.statistic = 12 * squares / spread;
    test.p = boost::math::gamma_q((k - 1) / 2, test.statistic / 2);
    test.kendall_w = test.statistic / (n * (k - 1));
    return test;
}

WilcoxonTest wilcoxon_test(Sample differences) {
    differences = without_missing(std::move(differences));
    const bool had_zeros = std::erase(differences, 0.0) > 0;
    if (differences.empty()) return {};
    Sample sizes(differences.size());
    std::ranges::transform(differences, sizes.begin(), [](double value) { return std::abs(value); });
    const Ranking ranking = ranking_of(sizes);

    WilcoxonTest test;
    for (std::size_t pair = 0; pair < differences.size(); ++pair)
        test.statistic += differences[pair] > 0 ? ranking.ranks[pair] : 0;
    const auto n = static_cast<double>(differences.size());
    const double expected = n * (n + 1) / 4;
    const double deviation = std::abs(test.statistic - expected);
    test.rank_biserial = test.statistic / expected - 1;
    if (differences.size() < exact_limit && !had_zeros && ranking.tie_term == 0) {
        const Sample& chance_at_most = signed_rank_distributions()[differences.size()];
        test.p = 2 * chance_at_most[static_cast<std::size_t>(expected - deviation)];
    } else {
        const double sigma = std::sqrt(n * (n + 1) * (2 * n + 1) / 24 - ranking.tie_term / 48);
        test.p = 2 * normal_below(-std::max(deviation - 0.5, 0.0) / sigma);
    }
    test.p = std::min(test.p, 1.0);
    return test;
}

double chance_of_lower(const Sample& a, const Sample& b) {
    if (a.empty() || b.empty()) return no_value;
    Sample both = b;
    both.insert(both.end(), a.begin(), a.end());
    const Sample ranks = ranking_of(both).ranks;
    const auto size = static_cast<double>(b.size());
    const double mean_rank_of_b = std::accumulate(ranks.begin(), ranks.begin() + std::ssize(b), 0.0) / size;
    return (mean_rank_of_b - (size + 1) / 2) / static_cast<double>(a.size());
}

double critical_difference(std::size_t treatments, std::size_t blocks, double alpha) {
    const auto k = static_cast<double>(treatments);
    double low = 0;
    double high = 16;
    while (high - low > 1e-9) {
        const double middle = (low + high) / 2;
        (normal_range_below(middle, k) < 1 - alpha ? low : high) = middle;
    }
    return high * std::sqrt(k * (k + 1) / (12 * static_cast<double>(blocks)));
}

}  // namespace skd
