#pragma once

#include "solver/formats/instances/instance_draft.hpp"

namespace skd {

/// A spreadsheet with a header and a row per stop, and the matrices that `options` names.
/// It is the last format tried, so a text without such a header is refused as being in none.
[[nodiscard]] InstanceDraft read_stops(std::string_view text, const std::string& source,
                                       const InstanceOptions& options);

}  // namespace skd
