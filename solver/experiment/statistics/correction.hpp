#pragma once

#include <cstdint>
#include <vector>

namespace skd {

enum class Correction : std::uint8_t { bonferroni, holm };

/// As R's p.adjust: a p-value that is NaN stays so, and does not count as a test. Tests that were
/// left `untested` do count.
[[nodiscard]] std::vector<double> adjusted(std::vector<double> p_values, Correction correction,
                                           std::size_t untested = 0);

}  // namespace skd
