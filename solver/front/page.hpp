#pragma once

#include "solver/formats/results/result_file.hpp"
#include "solver/front/timetable.hpp"

namespace skd {

/// One HTML file, with its script and data inside, for browsing checked, non-dominated solutions.
[[nodiscard]] std::string front_page(const Instance& instance, const std::vector<StoredSolution>& front,
                                     TimeStyle style);

}  // namespace skd
