#pragma once

#include <string>
#include <vector>

#include "solver/formats/instances/matrix.hpp"
#include "solver/support/progress.hpp"

namespace skd {

/// A square table with a row per origin, parted by blanks, tabs, semicolons or commas. Its sites are in the
/// order of `names`, unless a first row or a first column gives those names in another order.
[[nodiscard]] Matrix parse_matrix(std::string_view text, const std::string& source,
                                  const std::vector<std::string>& names, const Progress& progress = {});

[[nodiscard]] Matrix read_matrix(const Path& path, const std::vector<std::string>& names,
                                 const Progress& progress);

}  // namespace skd
