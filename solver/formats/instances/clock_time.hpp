#pragma once

#include <optional>
#include <string_view>

namespace skd {

/// The minutes since midnight of 8:30, 08:30:15, 8:30 PM or 8am. Hours past 24 are the next day's.
[[nodiscard]] std::optional<double> parse_clock_time(std::string_view text);

/// The length of a unit such as "h", "min" or "seconds".
[[nodiscard]] std::optional<double> minutes_per(std::string_view unit);

}  // namespace skd
