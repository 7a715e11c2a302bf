#pragma once

#include <vector>

#include "solver/model/instance.hpp"

namespace skd {

/// Where to draw each site.
struct SiteMap {
    std::vector<Location> positions;
    double aspect = 1;  // the length of a unit of x, in units of y
};

/// The sites' own positions. If they have none, a layout that imitates their distances.
[[nodiscard]] SiteMap site_map(const Instance& instance);

}  // namespace skd
