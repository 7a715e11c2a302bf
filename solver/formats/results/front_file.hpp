#pragma once

#include <string>
#include <string_view>

#include "solver/formats/results/result_file.hpp"

namespace skd {

/// The points of a result or of front text, in the file's order. Fails with Fault::bad_input if the file
/// cannot be read or holds no point.
[[nodiscard]] Front read_front(const Path& path);

/// As above, and refuses a result of another instance.
[[nodiscard]] Front read_front(const Path& path, const Instance& instance);

/// Reads front text: one `cost waiting` pair on each line, with `#` comments, or a table whose first row
/// names those two columns. As in moocore, blank lines and comments separate runs, unless all the points
/// together are one front. `source` names the text in messages. Fails with Fault::bad_input.
[[nodiscard]] StoredResult parse_front_text(std::string_view text, const std::string& source);

/// Front text that reads back to the same numbers, here and in moocore and eaf.
[[nodiscard]] std::string front_text(const Front& front);

}  // namespace skd
