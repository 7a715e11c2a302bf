#pragma once

#include <optional>
#include <string_view>

namespace skd {

/// The minutes since midnight of 8:30, 08:30:15, 8:30 PM or 8am. Hours past 24 are the next day's.
[[nodiscard]] std::optional<double> parse_clock_time(std::string_view text);

}  // namespace skd
