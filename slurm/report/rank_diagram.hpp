#pragma once

#include "slurm/report/summary.hpp"

namespace skd::campaigns {

/// Demšar's critical-difference diagram, as SVG. `order` holds tested algorithms by rising mean rank. Bars
/// join those that the pairwise tests do not tell apart, so that the diagram agrees with the tables.
[[nodiscard]] std::string rank_diagram(const Campaign& campaign, const Comparison& comparison,
                                       const std::vector<std::size_t>& order);

}  // namespace skd::campaigns
