#pragma once

#include "solver/io/path.hpp"
#include "solver/pareto/point.hpp"

namespace skd {

/// The points of a text with one `cost waiting` pair a line and `#` comments. Refuses a file without any.
[[nodiscard]] Front read_front(const Path& path);

}  // namespace skd
