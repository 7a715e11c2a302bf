#pragma once

#include "solver/io/csv_writer.hpp"

namespace skd {

/// Rows for a terminal, the first being the titles. Columns of numbers are set to the right, each with the
/// decimals that it needs, up to `max_decimals`. An empty cell, or a number that is not finite, is a dash.
[[nodiscard]] std::string aligned_text(const std::vector<Row>& rows, int max_decimals = 6);

}  // namespace skd
