#pragma once

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

#include "solver/pareto/point.hpp"

// Descriptive statistics of what several runs gave.
namespace skd {

using Sample = std::vector<double>;

/// Stands for a value that is missing or undefined. Any mean that takes it in is no_value too.
inline constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

[[nodiscard]] Sample without_missing(Sample sample);

/// The indices of the keys, from that of the least key to that of the greatest. Equal keys keep their order.
template <class Key>
[[nodiscard]] std::vector<std::size_t> rising_order(const std::vector<Key>& keys) {
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return keys[index]; });
    return order;
}

/// How far `value` lies above `reference`, in percent of the reference's size. It is 0 if they are equal.
[[nodiscard]] double gap_in_percent(double value, double reference);

/// Each value minus the baseline's at the same index. The samples must be of one size.
[[nodiscard]] Sample paired_differences(Sample values, const Sample& baseline);

/// Gives no_value for an empty sample.
[[nodiscard]] double mean(const Sample& sample);

/// Of the sample, with n - 1 as the divisor. Gives no_value for fewer than two values.
[[nodiscard]] double standard_deviation(const Sample& sample);

/// The least value that at least `share` of a sorted sample are at or below, for a share in (0, 1]. Nothing
/// is interpolated, so values may be infinite. The sample must not be empty.
[[nodiscard]] double attained_quantile(const Sample& sorted, double share);

/// The corners, by rising cost, of the region that at least `level` of the fronts each dominate.
[[nodiscard]] Front attainment_surface(const std::vector<Front>& fronts, std::size_t level);

}  // namespace skd
