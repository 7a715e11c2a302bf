#pragma once

#include <span>

#include "solver/algorithms/algorithm.hpp"

namespace skd {

/// Every algorithm. The first is the default.
[[nodiscard]] std::span<const AlgorithmEntry> algorithms();

/// The run's section, then the choice of algorithm, then every algorithm's sections; and all their presets.
[[nodiscard]] const ParameterTable& parameter_table();

/// Those of all algorithms, each once, and on the condition that one of its algorithms is chosen.
[[nodiscard]] const std::vector<InputFile>& input_files();

}  // namespace skd
