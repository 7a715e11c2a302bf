#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace skd {

/// A rule for rounding the length of each arc to a whole number of parts, such as tenths of a unit.
struct Rounding {
    std::string_view name;
    std::int64_t parts_per_unit;  // 0 if lengths are kept as they are
    double offset;                // added to a length in parts before its fraction is cut

    [[nodiscard]] constexpr bool rounds() const { return parts_per_unit > 0; }
};

// Coordinates with decimals can give a length just off a whole number of parts.
inline constexpr double rounding_slack = 1e-9;
inline constexpr Rounding truncate_to_tenths{"tenths", 10, rounding_slack};
inline constexpr Rounding round_up{"up", 1, 1 - rounding_slack};
inline constexpr Rounding round_down{"down", 1, rounding_slack};
// TSPLIB's formula has no slack, and the optimum of d2103 shows it.
inline constexpr Rounding round_to_nearest{"nearest", 1, 0.5};
inline constexpr Rounding unrounded{"none", 0, 0.5};
inline constexpr std::array roundings{truncate_to_tenths, round_to_nearest, round_up, round_down, unrounded};

}  // namespace skd
