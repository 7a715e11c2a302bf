#pragma once

#include "solver/formats/instances/instance_draft.hpp"
#include "solver/support/input_file.hpp"

// A reader for each format of docs/formats.md. Programs call read_instance(), which chooses among them.
// A LineReader is passed before its first line, and `source` names a text in messages. Each reader fails with
// Fault::bad_input, naming the line.
namespace skd {

/// Whether the line is the heading by which Solomon's layout is known.
[[nodiscard]] bool is_solomon_heading(std::string_view line);

/// Reads Solomon's layout, which Homberger and the thesis use too. Its number of vehicles is no limit.
/// Rows numbered 0..n are put in that order, and any other numbers become the customers' labels.
[[nodiscard]] InstanceDraft read_solomon(LineReader reader);

/// As read_solomon, but the rows stay in the file's order and their numbers always become labels. The caller
/// must still move the depot, whose label is "0", to the front.
[[nodiscard]] InstanceDraft read_solomon_rows(LineReader reader);

/// Reads a file of TSPLIB, CVRPLIB, LKH-3 or ORTEC. A TSP has one vehicle and no demand.
[[nodiscard]] InstanceDraft read_keyword_instance(LineReader reader, const Progress& progress);

/// Reads a spreadsheet with a header and a row per stop, and the matrices that `options` names.
/// It is the last format tried, so a text without such a header is refused as being in none.
[[nodiscard]] InstanceDraft read_stops(std::string_view text, const std::string& source,
                                       const InstanceOptions& options);

/// Reads a square table with a row per origin, whose cells are separated by blanks, tabs, semicolons or
/// commas. The matrix is in the order of `names`. So is the table, unless its first row names the columns.
[[nodiscard]] Matrix parse_matrix(std::string_view text, const std::string& source,
                                  const std::vector<std::string>& names, const Progress& progress = {});

/// As parse_matrix, for a file.
[[nodiscard]] Matrix read_matrix(const Path& path, const std::vector<std::string>& names,
                                 const Progress& progress);

}  // namespace skd
