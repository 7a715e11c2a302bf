#pragma once

#include "solver/config/configuration.hpp"
#include "solver/io/path.hpp"

namespace YAML {  // NOLINT(readability-identifier-naming): yaml-cpp's name
class Node;
}

namespace skd {

/// Fails with ExitCode::bad_input, naming the line.
[[nodiscard]] YAML::Node read_yaml(const Path& path);

/// From a map of `preset` and parameters. `source` names the file in messages.
[[nodiscard]] Configuration configuration_from(const YAML::Node& map, const Path& source);

[[nodiscard]] Configuration read_configuration(const Path& path);

}  // namespace skd
