#pragma once

#include <limits>
#include <vector>

namespace skd {

using Sample = std::vector<double>;

/// Stands for a value that is missing or undefined.
inline constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

[[nodiscard]] Sample without_missing(Sample sample);

// Each is no_value if the sample is too small.
[[nodiscard]] double mean(const Sample& sample);
[[nodiscard]] double standard_deviation(const Sample& sample);
/// The least value that this share of the sample is at or below. Values may be infinite.
[[nodiscard]] double value_reached_by(double share, Sample sample);

struct Ranking {
    Sample ranks;           // from 1 for the least; equal values share their mean rank
    double tie_weight = 0;  // the sum of t^3 - t over groups of t equal values
};

[[nodiscard]] Ranking ranking_of(const Sample& sample);

}  // namespace skd
