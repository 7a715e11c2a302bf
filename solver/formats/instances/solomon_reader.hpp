#pragma once

#include "solver/formats/instances/instance_draft.hpp"
#include "solver/support/input_file.hpp"

namespace skd {

/// The heading by which Solomon's layout is known.
[[nodiscard]] bool is_solomon_heading(std::string_view line);

/// Solomon's layout, as also used by Homberger and the thesis. Its vehicle count is no limit.
/// Rows numbered 0..n are placed by their numbers; any other numbers become the customers' names.
[[nodiscard]] InstanceDraft read_solomon(LineReader reader);

/// As read_solomon, but the rows stay in the file's order and their numbers always become names.
[[nodiscard]] InstanceDraft read_solomon_rows(LineReader reader);
void move_solomon_depot_to_front(InstanceDraft& draft);

}  // namespace skd
