#pragma once

#include <optional>

#include "solver/io/path.hpp"
#include "solver/io/rounding.hpp"
#include "solver/model/instance.hpp"

namespace skd {

/// What the user may set in place of a format's conventions.
struct InstanceOptions {
    std::optional<Rounding> rounding;
    std::optional<int> max_vehicles;
};

/// Reads any supported format, told apart by content.
[[nodiscard]] Instance read_instance(const Path& path, const InstanceOptions& options = {});

/// As read_instance, for a text that `path` only names.
[[nodiscard]] Instance parse_instance(std::string_view text, const Path& path,
                                      const InstanceOptions& options = {});

}  // namespace skd
