#pragma once

#include <vector>

#include "solver/formats/results/result.hpp"
#include "solver/plot/chart.hpp"

namespace skd {

/// Where to draw each site.
struct SiteMap {
    std::vector<Location> locations;
    double aspect = 1;  // the length of a unit of x, in units of y
};

/// Gives the sites' own locations or, if they have none, a layout that imitates their distances.
[[nodiscard]] SiteMap site_map(const Instance& instance);

/// Draws a solution's routes on the map, under a title with its objectives. The routes must have been checked
/// against the instance, and none may be empty.
[[nodiscard]] plot::Chart route_chart(const Instance& instance, const SiteMap& map,
                                      const StoredSolution& solution);

}  // namespace skd
