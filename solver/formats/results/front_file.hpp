#pragma once

#include <string>
#include <string_view>

#include "solver/formats/results/result_file.hpp"

namespace skd {

/// The points of a result or of front text, in the file's order. Refuses a file without any.
[[nodiscard]] Front read_front(const Path& path);

/// As above, and refuses a result of another instance.
[[nodiscard]] Front read_front(const Path& path, const Instance& instance);

/// One `cost waiting` pair a line, with `#` comments; or a table whose first row names those two columns.
/// As in moocore, blank lines and comments part runs, unless all the points together are one front.
[[nodiscard]] StoredResult parse_front_text(std::string_view text, const std::string& source);

/// Reads back to the same numbers, here and in moocore and eaf.
[[nodiscard]] std::string front_text(const Front& front);

}  // namespace skd
