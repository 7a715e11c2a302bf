#pragma once

#include "solver/experiment/statistics/sample.hpp"

namespace skd {

struct FriedmanTest {
    double statistic = no_value;
    double p = no_value;
    double kendall_w = no_value;  // how far the blocks agree, from 0 to 1
    Sample mean_ranks;
};

/// As R's friedman.test. Each treatment has one value for each block. No p if every block is one tie.
[[nodiscard]] FriedmanTest friedman_test(const std::vector<Sample>& treatments);

struct WilcoxonTest {
    double statistic = 0;  // R's V
    double p = no_value;
    double rank_biserial = 0;  // from -1 if `a` is always the lower to 1 if it is always the higher
};

/// As R 4.2's wilcox.test(a, b, paired = TRUE): exact below 50 pairs if there are no ties or zeros, and
/// otherwise normal with a continuity correction. No p if the samples are equal.
[[nodiscard]] WilcoxonTest wilcoxon_test(const Sample& a, const Sample& b);

/// Vargha and Delaney's A: the chance that a value of `a` is below one of `b`, a tie counting half.
[[nodiscard]] double chance_of_lower(const Sample& a, const Sample& b);

/// Nemenyi's least significant difference between mean ranks.
[[nodiscard]] double critical_difference(std::size_t treatments, std::size_t blocks, double alpha);

}  // namespace skd
