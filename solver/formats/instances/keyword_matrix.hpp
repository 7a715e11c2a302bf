#pragma once

#include "solver/formats/instances/keyword_file.hpp"
#include "solver/formats/instances/matrix.hpp"
#include "solver/support/progress.hpp"

namespace skd {

/// The EDGE_WEIGHT_SECTION, in the layout that EDGE_WEIGHT_FORMAT names.
[[nodiscard]] Matrix read_edge_weights(const KeywordFile& file, int dimension, const Progress& progress);

}  // namespace skd
