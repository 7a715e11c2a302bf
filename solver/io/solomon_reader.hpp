#pragma once

#include "solver/io/instance_file.hpp"
#include "solver/io/text_file.hpp"

namespace skd {

/// Solomon's layout, as also used by Homberger and the thesis. Its vehicle count is no limit.
[[nodiscard]] InstanceData read_solomon(LineReader reader, const InstanceOptions& options);

}  // namespace skd
