#pragma once

#include "irace/tune/parameter_space.hpp"

namespace skd {

/// The parameter space and the budget of a tuning that the thesis reports.
struct ThesisSpace {
    std::string_view name;
    std::string_view preset;
    std::int64_t budget = 0;  // in runs
    /// Words of the form SYMBOL=VALUES, with {{N}} and {{2N}} for once and twice the customers.
    std::string values;

    /// The space for instances with this many customers.
    [[nodiscard]] SpaceRequest request(int customers) const;
};

/// How many iterations of irace each of those tunings had.
inline constexpr int thesis_iterations = 8;

/// Each is named after the section or table of the thesis that states it.
[[nodiscard]] const std::vector<ThesisSpace>& thesis_spaces();

}  // namespace skd
