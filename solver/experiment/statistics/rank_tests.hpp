#pragma once

#include "solver/experiment/statistics/sample.hpp"

// Tests that use only the order of values. A treatment is one of the things compared, such as an algorithm.
// A block is one case on which all of them were measured, such as an instance.
namespace skd {

struct FriedmanTest {
    double statistic = no_value;
    double p = no_value;
    double kendall_w = no_value;  // how far the blocks agree, from 0 to 1
    Sample mean_ranks;
};

/// As R's friedman.test. Each treatment has one value for each block. There is no p if all treatments tie in
/// every block.
[[nodiscard]] FriedmanTest friedman_test(const std::vector<Sample>& treatments);

struct WilcoxonTest {
    double statistic = 0;  // R's V
    double p = no_value;
    double rank_biserial = 0;  // from -1 if every difference is negative to 1 if every one is positive
};

/// The two-sided signed-rank test on the differences of pairs, as R 4.2's wilcox.test. It is exact below 50
/// pairs if there are no ties or zeros, and otherwise normal with a continuity correction. Missing
/// differences are left out. There is no p if all are zero.
[[nodiscard]] WilcoxonTest wilcoxon_test(Sample differences);

/// Vargha and Delaney's A: the chance that a value of `a` is below one of `b`, a tie counting half.
[[nodiscard]] double chance_of_lower(const Sample& a, const Sample& b);

/// Nemenyi's least significant difference between mean ranks.
[[nodiscard]] double critical_difference(std::size_t treatments, std::size_t blocks, double alpha);

}  // namespace skd
