#pragma once

#include "slurm/report/results.hpp"

// Each returns an SVG document. `shown` are the algorithms that it may picture, which gives each the same
// colour in every figure.
namespace skd::campaigns {

/// Both have a panel for all instances, and one for each class.
[[nodiscard]] std::string box_plots(const Results& results, const std::vector<std::size_t>& shown);
[[nodiscard]] std::string anytime_curves(const Results& results, const std::vector<std::size_t>& shown);
/// Has a panel for each of the instances, which must have their median surfaces.
[[nodiscard]] std::string attainment_surfaces(const Results& results, const std::vector<std::size_t>& shown,
                                              const std::vector<std::size_t>& instances);

/// Demšar's critical-difference diagram, as SVG. `order` holds tested algorithms by rising mean rank. Bars
/// join those that the pairwise tests do not tell apart, so that the diagram agrees with the tables.
[[nodiscard]] std::string rank_diagram(const Campaign& campaign, const Comparison& comparison,
                                       const std::vector<std::size_t>& order);

}  // namespace skd::campaigns
