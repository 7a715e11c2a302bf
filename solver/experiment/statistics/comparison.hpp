#pragma once

#include <cstdint>

#include "solver/experiment/statistics/rank_tests.hpp"

// Comparisons of treatments that were measured on the same blocks. Lower values are better throughout.
namespace skd {

/// How p-values are raised to allow for the number of tests, as in R's p.adjust.
enum class Correction : std::uint8_t { bonferroni, holm };

/// A sample against a baseline, pair by pair.
struct PairedComparison {
    double mean = no_value;
    double baseline_mean = no_value;
    double mean_change = no_value;  // negative if the sample is the better
    std::size_t better = 0;         // pairs in which the sample's value is below the baseline's
    std::size_t worse = 0;
    WilcoxonTest wilcoxon;
    double adjusted_p = no_value;  // wilcoxon.p, corrected for the number of comparisons made together
};

/// Compares each sample with the baseline, all being of one size, and gives the comparisons in their order.
/// A sample that equals the baseline, such as the baseline itself, has no p and does not count as a test.
/// A pair with a no_value makes the means no_value, and takes no part in the counts or the test.
[[nodiscard]] std::vector<PairedComparison> compare_with_baseline(const std::vector<Sample>& samples,
                                                                  const Sample& baseline,
                                                                  Correction correction = Correction::holm);

/// The treatment `first` against `second` as its baseline.
struct PairTest : PairedComparison {
    std::size_t first = 0;
    std::size_t second = 0;
    bool significant = false;  // both this test and Friedman's are

    [[nodiscard]] std::size_t winner() const { return wilcoxon.rank_biserial > 0 ? second : first; }
    [[nodiscard]] std::size_t loser() const { return first + second - winner(); }
};

/// Pairs grow with the square of the treatments. Beyond `most_fully_paired` of those, only the pairs with one
/// of the leaders are tested, and still corrected for the number of all.
inline constexpr std::size_t most_fully_paired = 50;
inline constexpr std::size_t leaders_in_view = 10;

/// The thesis's protocol: Friedman's test, then Wilcoxon's for each pair, corrected for their number.
struct Comparison {
    std::size_t blocks = 0;
    FriedmanTest friedman;  // its mean ranks are no_value for a treatment that took no part
    std::vector<PairTest> pairs;
    /// The treatment with the least mean rank, and those that it does not significantly beat. None if the
    /// blocks are too few to show any difference.
    std::vector<bool> best;
};

/// Each treatment has one value for each block, lower being better. A treatment without any value takes no
/// part, nor does a block that lacks one of the others. Nothing is tested with fewer than two of either.
[[nodiscard]] Comparison compare(const std::vector<Sample>& treatments, Correction correction, double alpha);

/// Whether so many blocks can tell a pair apart at all, once the correction is made.
[[nodiscard]] bool can_show_a_difference(std::size_t blocks, std::size_t treatments, double alpha);

}  // namespace skd
