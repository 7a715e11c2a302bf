#pragma once

#include "solver/formats/instances/instance_draft.hpp"

// A missing road takes longer than the day lasts, so no feasible route uses one. The searches start from a
// route per customer, so those at the depot take no time instead. They keep their cost of no_road, which is
// more than any real solution's, and no solution that uses one is reported.
namespace skd {

[[nodiscard]] bool lacks_roads(const InstanceDraft& draft);
[[nodiscard]] bool lacks_depot_roads(const InstanceDraft& draft);

/// A road that the distances or the times lack is then missing from both.
void share_missing_roads(InstanceDraft& draft, const Geometry& geometry);

/// Ends the day within max_steps. If it may last longer, time constrains nothing and must not start to, so
/// travel and service then take none.
void close_missing_roads(const InstanceDraft& draft, bool day_fits, InstanceData& data);

}  // namespace skd
