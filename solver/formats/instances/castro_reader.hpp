#pragma once

#include "solver/formats/instances/instance_draft.hpp"

namespace skd {

/// A Castro-Gutierrez instance is three files, whose paths share a stem and end in Specs.dat,
/// DistanceMatrix.dat and TimeMatrix.dat. Gives the stem, or nothing if `path` has none of those endings.
[[nodiscard]] std::optional<std::string> castro_stem(const Path& path);

/// Reads the three files of that stem. Fails with Fault::bad_input.
[[nodiscard]] InstanceDraft read_castro(const std::string& stem, const Progress& progress);

}  // namespace skd
