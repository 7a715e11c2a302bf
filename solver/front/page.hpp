#pragma once

#include "solver/formats/results/result_file.hpp"
#include "solver/front/timetable.hpp"

namespace skd {

/// One HTML page, with its script and data inside, for browsing a front. The solutions must have been
/// checked, and be non-dominated and sorted by cost. Fails as require_utf8_names() does.
[[nodiscard]] std::string front_page(const Instance& instance, const std::vector<StoredSolution>& front,
                                     TimeStyle style);

}  // namespace skd
