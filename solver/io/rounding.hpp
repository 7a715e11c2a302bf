#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "solver/io/text_file.hpp"
#include "solver/model/instance.hpp"

namespace skd {

/// A community's rule for turning a straight-line distance into whole steps.
struct Rounding {
    std::string_view name;
    std::int64_t steps_per_unit;
    double offset;  // added to a length in steps before its fraction is cut

    [[nodiscard]] Conventions conventions() const { return {std::string(name), steps_per_unit}; }
};

// Coordinates with decimals can put a whole number of steps a hair off.
inline constexpr double rounding_slack = 1e-9;
inline constexpr Rounding truncate_to_tenths{"tenths", 10, rounding_slack};
inline constexpr Rounding round_to_nearest{"nearest", 1, 0.5 + rounding_slack};
inline constexpr Rounding round_up{"up", 1, 1 - rounding_slack};
inline constexpr Rounding unrounded{"none", 10'000, 0.5};
inline constexpr std::array roundings{truncate_to_tenths, round_to_nearest, round_up, unrounded};

/// A time in the file's units, as steps. Refuses one that is too large or finer than a step.
[[nodiscard]] Duration read_duration(const LineReader& reader, std::string_view word,
                                     std::string_view meaning, const Rounding& rounding);

[[nodiscard]] std::shared_ptr<const ArcTable> euclidean_arcs(const std::vector<Site>& sites,
                                                             const Rounding& rounding);

}  // namespace skd
