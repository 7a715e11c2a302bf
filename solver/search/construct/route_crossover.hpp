#pragma once

#include "solver/search/local_archive.hpp"

namespace skd {

/// A partition crossover on whole routes. The routes of two solutions fall into components, each of which
/// serves the same customers in both. Objectives add up over routes, so a child may take each component from
/// either parent. Offers to `archive` the non-dominated children that fit the fleet. It draws no random
/// number.
void cross_routes(const Instance& instance, const Solution& base, const Solution& donor,
                  LocalArchive& archive);

}  // namespace skd
