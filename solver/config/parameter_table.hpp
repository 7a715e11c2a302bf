#pragma once

#include "solver/config/parameter.hpp"

namespace skd {

struct ParameterSection {
    std::string_view title;
    std::vector<Parameter> parameters;
};

/// Every parameter, declared once: flags, YAML keys, help, validation and the record in a result come from
/// here. A row refers only to rows above it. The first section is the run's budget, seed and objective.
[[nodiscard]] const std::vector<ParameterSection>& parameter_table();

/// The rows of all sections, in order.
[[nodiscard]] const std::vector<const Parameter*>& all_parameters();

/// By name or symbol. Fails with Fault::bad_setting, naming the nearest spelling.
[[nodiscard]] const Parameter& find_parameter(std::string_view key);

}  // namespace skd
