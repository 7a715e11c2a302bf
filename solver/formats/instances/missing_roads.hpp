#pragma once

#include "solver/formats/instances/instance_draft.hpp"

// How a road that does not exist is modelled. It takes longer than the horizon, so no feasible route uses it.
// A missing road at the depot takes no time instead, because the searches start from a route per customer. It
// keeps the cost no_road, which is more than any real solution's, and no solution that uses it is reported.
namespace skd {

/// Whether the distances lack a road from or to the depot.
[[nodiscard]] bool lacks_depot_roads(const InstanceDraft& draft);

/// Makes each road that the distances or the times lack missing from both.
void share_missing_roads(InstanceDraft& draft, const Geometry& geometry);

/// If roads are missing, closes the depot within max_steps so that they cannot be driven. Unless the horizon
/// fits in max_steps, that would also forbid long routes, so travel and service are then made to take no
/// time.
void close_missing_roads(const InstanceDraft& draft, bool horizon_fits, InstanceData& data);

}  // namespace skd
