#pragma once

#include "solver/formats/instances/instance_draft.hpp"

namespace skd {

/// If `path` is one of the three files of a Castro-Gutierrez instance: the start that their names share.
[[nodiscard]] std::optional<std::string> castro_stem(const Path& path);

[[nodiscard]] InstanceDraft read_castro(const std::string& stem, const Progress& progress);

}  // namespace skd
