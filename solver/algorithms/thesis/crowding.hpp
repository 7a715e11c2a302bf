#pragma once

#include <span>
#include <vector>

#include "solver/model/objectives.hpp"

namespace skd {

/// Deb's crowding distance of each point of a front that is sorted by cost. The two ends' is infinite.
[[nodiscard]] std::vector<double> crowding_distances(std::span<const Objectives> front);

/// The indices of the points in NSGA-II's order: by layer of non-domination, then the least crowded first.
/// A repeated point falls to the next layer, so that copies cannot take a population over.
[[nodiscard]] std::vector<int> crowded_order(std::span<const Objectives> points);

}  // namespace skd
