#pragma once

#include "solver/config/configuration.hpp"
#include "solver/config/yaml_file.hpp"

namespace skd {

/// From a YAML map of `preset` and parameters. A failure names the line.
/// The table must outlive the configuration.
[[nodiscard]] Configuration read_configuration(const Path& path, const ParameterTable& table);

}  // namespace skd
