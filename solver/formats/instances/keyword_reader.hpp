#pragma once

#include "solver/formats/instances/instance_draft.hpp"
#include "solver/support/input_file.hpp"

namespace skd {

/// A file of TSPLIB, CVRPLIB, LKH-3 or ORTEC. A TSP is one vehicle and no demand.
[[nodiscard]] InstanceDraft read_keyword_instance(LineReader reader, const Progress& progress);

}  // namespace skd
