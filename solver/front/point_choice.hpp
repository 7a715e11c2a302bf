#pragma once

#include <string>
#include <vector>

#include "solver/formats/results/result_file.hpp"

namespace skd {

/// The places in a non-dominated front that `choices` name, each once: "cheapest", "least-waiting", "knee",
/// "all", or a number from 1 for the cheapest. Fails with Fault::bad_setting.
[[nodiscard]] std::vector<int> chosen_points(const std::vector<StoredSolution>& front,
                                             const std::vector<std::string>& choices);

}  // namespace skd
