#pragma once

#include <cmath>
#include <string_view>

namespace skd {

/// The fewest decimals that write the number exactly, or else `most`. One that is not finite needs none.
[[nodiscard]] inline int decimals_needed(double number, int most) {
    int decimals = 0;
    double scale = 1;
    while (decimals < most && std::isfinite(number) && std::round(number * scale) / scale != number) {
        ++decimals;
        scale *= 10;
    }
    return decimals;
}

[[nodiscard]] inline int decimals_written(std::string_view number) {
    const std::size_t point = number.find('.');
    return point == std::string_view::npos ? 0 : static_cast<int>(number.size() - point - 1);
}

}  // namespace skd
