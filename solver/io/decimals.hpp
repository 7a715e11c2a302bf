#pragma once

#include <cmath>
#include <string_view>

namespace skd {

/// The fewest decimals that write the number exactly, or else `most`. One that is not finite needs none.
[[nodiscard]] inline int decimals_needed(double number, int most) {
    int decimals = 0;
    for (double scale = 1; decimals < most && std::isfinite(number); ++decimals, scale *= 10) {
        if (std::round(number * scale) / scale == number) break;
    }
    return decimals;
}

[[nodiscard]] inline int decimals_written(std::string_view number) {
    const std::size_t point = number.find('.');
    return point == std::string_view::npos ? 0 : static_cast<int>(number.size() - point - 1);
}

}  // namespace skd
