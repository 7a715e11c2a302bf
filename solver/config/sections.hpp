#pragma once

#include "solver/config/parameter_table.hpp"

// The sections of the parameter table, which are defined in sections/.
namespace skd {

inline constexpr Real probability{0, 1};

[[nodiscard]] ParameterSection run_section();
[[nodiscard]] ParameterSection algorithm_section();
[[nodiscard]] ParameterSection moead_section();
[[nodiscard]] ParameterSection local_search_section();
[[nodiscard]] ParameterSection knowledge_section();

}  // namespace skd
