#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/model/solution.hpp"

// Judges routes that come from outside, of which nothing is assumed.
namespace skd {

/// The first rule that the routes break, with its figures. They may hold any numbers, and may be empty.
[[nodiscard]] std::optional<std::string> first_violation(const Instance& instance,
                                                         const std::vector<Tour>& routes);

/// Fails with Fault::bad_input, naming `source` and the first violation.
[[nodiscard]] Solution checked_solution(const Instance& instance, std::vector<Tour> routes,
                                        const std::string& source);

}  // namespace skd
