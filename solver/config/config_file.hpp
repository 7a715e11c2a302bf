#pragma once

#include "solver/config/configuration.hpp"
#include "solver/support/path.hpp"

namespace YAML {  // NOLINT(readability-identifier-naming): yaml-cpp's name
class Node;
}

namespace skd {

/// From a YAML map of `preset` and parameters. A failure names the line.
/// The table must outlive the configuration.
[[nodiscard]] Configuration read_configuration(const Path& path, const ParameterTable& table);

/// The file's one document, which is null if it has only remarks. A map may hold a key twice.
/// Fails with Fault::bad_input, naming the line, rather than leave any of the file unread.
[[nodiscard]] YAML::Node read_yaml(const Path& path);

}  // namespace skd
