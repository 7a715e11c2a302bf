#pragma once

#include "solver/model/solution.hpp"
#include "solver/support/random.hpp"

namespace skd::test {

/// Three customers on a line from the depot, in whole units, small enough to solve by hand:
///
///     customer   x   demand   window    service
///            1  10        4   10..20          5
///            2  20        4   50..60          5
///            3  30        4   0..200          5      capacity 10, depot open 0..200
[[nodiscard]] InstanceData line_data();

/// Random windows and demands, and unrelated, asymmetric costs and times that break the triangle inequality.
[[nodiscard]] InstanceData random_data(int customers, Random& random);

/// Random feasible routes.
[[nodiscard]] std::vector<Tour> random_tours(const Instance& instance, Random& random);

}  // namespace skd::test
