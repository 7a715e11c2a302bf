#pragma once

#include "solver/experiment/statistics/correction.hpp"
#include "solver/experiment/statistics/rank_tests.hpp"

namespace skd {

struct PairTest {
    std::size_t first = 0;
    std::size_t second = 0;
    WilcoxonTest wilcoxon;
    double adjusted_p = no_value;
    bool significant = false;  // as is Friedman's test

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
