#pragma once

#include "solver/io/keyword_file.hpp"
#include "solver/io/matrix.hpp"

namespace skd {

/// The EDGE_WEIGHT_SECTION, in the layout that EDGE_WEIGHT_FORMAT names.
[[nodiscard]] Matrix read_edge_weights(const KeywordFile& file, int dimension);

}  // namespace skd
