#pragma once

#include "slurm/report/summary.hpp"

// Each returns an SVG document. `shown` are the algorithms that it may picture, which gives each the same
// colour in every figure.
namespace skd::campaigns {

[[nodiscard]] std::string box_plots(const Findings& findings, const std::vector<std::size_t>& shown);
[[nodiscard]] std::string anytime_curves(const Findings& findings, const std::vector<std::size_t>& shown);
[[nodiscard]] std::string attainment_surfaces(const Findings& findings, const std::vector<std::size_t>& shown,
                                              const std::vector<std::size_t>& problems);

}  // namespace skd::campaigns
