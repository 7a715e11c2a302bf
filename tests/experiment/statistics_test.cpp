#include <cmath>

#include <doctest/doctest.h>

#include "solver/experiment/anytime.hpp"
#include "solver/experiment/statistics/comparison.hpp"
#include "solver/experiment/statistics/sample.hpp"
#include "solver/support/random.hpp"

// The system tests hold the p-values against R.
namespace skd {
namespace {

Sample rising_from(double first, double step) {
    Sample sample(12);
    for (double& value : sample) value = std::exchange(first, first + step);
    return sample;
}

std::ptrdiff_t fronts_dominating(const std::vector<Front>& fronts, Point goal) {
    return std::count_if(fronts.begin(), fronts.end(), [&](const Front& front) {
        return std::any_of(front.begin(), front.end(), [&](Point point) {
            return point.cost <= goal.cost && point.second <= goal.second;
        });
    });
}

}  // namespace

TEST_CASE("the best are the leader and those that it does not significantly beat") {
    Sample near = rising_from(0, 1);
    for (std::size_t block = 0; block < near.size(); ++block) near[block] += block % 3 == 0 ? -0.1 : 0.1;
    const Comparison comparison =
        compare({rising_from(5, 2), near, rising_from(0, 1)}, Correction::bonferroni, 0.05);
    CHECK(comparison.best == std::vector{false, true, true});
    CHECK(comparison.pairs.front().winner() == 1);
    CHECK(comparison.pairs.front().adjusted_p == 3 * 2.0 / 4096);
}

TEST_CASE("equal algorithms are all the best, and a few blocks prove nothing") {
    CHECK(compare({rising_from(0, 1), rising_from(0, 1)}, Correction::holm, 0.05).best ==
          std::vector{true, true});
    CHECK(compare({{1, 2, 3}, {5, 7, 9}}, Correction::holm, 0.05).best == std::vector{false, false});
}

TEST_CASE("an incomplete block is left out, and so is an algorithm without results") {
    const Comparison comparison =
        compare({{1, 1, 9}, {no_value, no_value, no_value}, {2, 2, no_value}}, Correction::holm, 0.05);
    CHECK(comparison.blocks == 2);
    CHECK(comparison.friedman.mean_ranks[0] == 1);
    CHECK(std::isnan(comparison.friedman.mean_ranks[1]));
    CHECK_FALSE(comparison.best[1]);
}

TEST_CASE("among many algorithms only the leaders' pairs are tested, and corrected as if all were") {
    std::vector<Sample> treatments(64);
    for (std::size_t place = 0; place < 64; ++place)
        treatments[place] = rising_from(static_cast<double>(place), static_cast<double>(place));
    const Comparison comparison = compare(treatments, Correction::bonferroni, 0.05);
    CHECK(comparison.pairs.size() == 64 * 63 / 2 - 54 * 53 / 2);
    CHECK(comparison.pairs.front().adjusted_p == 64 * 63 / 4096.0);
}

TEST_CASE("samples are compared with a baseline pair by pair, and corrected for the tests among them") {
    const Sample baseline{10, 20, 30, 40};
    const auto comparisons = compare_with_baseline({baseline, {9, 18, 27, 36}, {11, 20, 27, 46}}, baseline);
    CHECK(std::isnan(comparisons[0].adjusted_p));
    CHECK(comparisons[1].mean == 22.5);
    CHECK(comparisons[1].baseline_mean == 25);
    CHECK(comparisons[1].mean_change == -2.5);
    CHECK(comparisons[1].wilcoxon.p == 2.0 / 16);
    CHECK(comparisons[1].adjusted_p == 2 * 2.0 / 16);
    CHECK(comparisons[2].better == 1);
    CHECK(comparisons[2].worse == 2);
}

TEST_CASE("a pair with a missing value spoils the mean, but not the test") {
    const PairedComparison comparison = compare_with_baseline({{1, no_value, 2}}, {2, 2, 4}).front();
    CHECK(std::isnan(comparison.mean_change));
    CHECK(comparison.better == 2);
    CHECK(comparison.adjusted_p == 0.5);
}

TEST_CASE("a median curve begins once half of the runs have, and a run that has ended keeps its value") {
    const std::vector<AnytimeCurve> curves{{{1, 9}, {3, 2}}, {{2, 7}}, {{4, 5}}};
    const auto median = median_curve(curves, {1, 2, 4}, attained_quantile);
    REQUIRE(median.size() == 2);
    CHECK(Sample{median[0].time, median[0].lower, median[0].median, median[0].upper} == Sample{2, 7, 9, 9});
    CHECK(Sample{median[1].time, median[1].lower, median[1].median, median[1].upper} == Sample{4, 2, 5, 7});
}

TEST_CASE("six algorithms need ten blocks to differ") {
    CHECK_FALSE(can_show_a_difference(9, 6, 0.05));
    CHECK(can_show_a_difference(10, 6, 0.05));
}

TEST_CASE("Vargha and Delaney's A counts a tie as half") {
    CHECK(chance_of_lower({1, 2}, {2, 3, 0}) == doctest::Approx(3.5 / 6));
}

TEST_CASE("the critical difference has the studentised range of R's qtukey") {
    CHECK(critical_difference(2, 1, 0.05) == doctest::Approx(1.959964));
    CHECK(critical_difference(6, 14, 0.05) == doctest::Approx(4.030092 / 2));
}

TEST_CASE("an attainment surface bounds just what enough fronts dominate") {
    Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
        std::vector<Front> fronts(random.between(1, 6));
        for (Front& front : fronts) {
            for (int left = random.below(5); left > 0; --left)
                front.push_back({1.0 * random.below(8), 1.0 * random.below(8)});
        }
        const int level = random.between(1, static_cast<int>(fronts.size()));
        const Front surface = attainment_surface(fronts, level);
        for (int cell = 0; cell < 64; ++cell) {
            const Point goal{std::floor(cell / 8.0), 1.0 * (cell % 8)};
            CHECK((fronts_dominating({surface}, goal) == 1) == (fronts_dominating(fronts, goal) >= level));
        }
    }
}

TEST_CASE("among many treatments that tie, only the leaders' pairs are tested") {
    const std::vector<Sample> equal(200, Sample{1, 2, 3});
    CHECK(compare(equal, Correction::holm, 0.05).pairs.size() == 10 * 9 / 2 + 10 * 190);
}

}  // namespace skd
