#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

// Rows of cells, written as CSV or for a terminal.
namespace skd {

/// Empty by default. A number that is not finite is written as an empty cell too.
using Cell = std::variant<std::monostate, std::string, std::int64_t, double>;
using Row = std::vector<Cell>;

/// One line of RFC 4180 CSV, with its line break. Numbers keep every digit. Text that a spreadsheet would
/// run as a formula gets an apostrophe in front.
[[nodiscard]] std::string csv_line(const Row& row);

[[nodiscard]] std::string csv_text(const std::vector<Row>& rows);

/// Rows for a terminal, the first being the titles. Columns of numbers are set to the right, each with the
/// decimals that it needs, up to `max_decimals`. An empty cell, or a number that is not finite, is a dash.
[[nodiscard]] std::string aligned_text(const std::vector<Row>& rows, int max_decimals = 6);

}  // namespace skd
