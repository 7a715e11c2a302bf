#pragma once

#include <span>

#include "solver/model/objectives.hpp"

namespace skd {

/// Deb's crowding distance of each point of a front that is sorted by cost. It is infinite at the two ends.
[[nodiscard]] std::vector<double> crowding_distances(std::span<const Objectives> front);

/// The indices of the points in NSGA-II's order: by non-domination rank, and then the least crowded first.
/// A repeated point falls to the next rank, so that copies cannot take a population over.
[[nodiscard]] std::vector<int> crowded_order(std::span<const Objectives> points);

}  // namespace skd
