#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/support/path.hpp"

namespace skd::campaigns {

[[nodiscard]] std::optional<std::string> bytes_if_readable(const Path& path);

/// Manifests store these, so the function must not change.
[[nodiscard]] std::string file_hash(const Path& path);

/// In the order of their names; none if there is no such folder.
[[nodiscard]] std::vector<Path> entries_of(const Path& folder);

}  // namespace skd::campaigns
