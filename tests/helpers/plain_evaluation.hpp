#pragma once

#include <optional>

#include "solver/model/solution.hpp"

// The oracle of the property tests: it drives each route stop by stop, and uses no segment.
namespace skd::test {

/// Nothing if the route is infeasible.
[[nodiscard]] std::optional<Objectives> plain_objectives(const Instance& instance, const Tour& tour);

/// Nothing if a route is infeasible, or if a customer is not served exactly once.
[[nodiscard]] std::optional<Objectives> plain_objectives(const Instance& instance,
                                                         const std::vector<Tour>& tours);
[[nodiscard]] std::optional<Objectives> plain_objectives(const Instance& instance, const Solution& solution);

}  // namespace skd::test
