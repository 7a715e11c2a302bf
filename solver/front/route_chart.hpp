#pragma once

#include "solver/formats/results/result_file.hpp"
#include "solver/front/site_map.hpp"
#include "solver/plot/chart.hpp"

namespace skd {

/// A map of checked routes, titled with their objectives.
[[nodiscard]] plot::Chart route_chart(const Instance& instance, const SiteMap& map,
                                      const StoredSolution& solution);

}  // namespace skd
