#pragma once

#include "solver/formats/instances/instance_options.hpp"
#include "solver/model/instance.hpp"

namespace skd {

struct InstanceFile {
    Instance instance;
    bool has_clock_times = false;  // such as 8:30
};

/// Reads any supported format, told apart by content.
[[nodiscard]] InstanceFile read_instance_file(const Path& path, const InstanceOptions& options);
[[nodiscard]] Instance read_instance(const Path& path, const InstanceOptions& options = {});

/// As read_instance, for a text that `path` only names.
[[nodiscard]] Instance parse_instance(std::string_view text, const Path& path,
                                      const InstanceOptions& options = {});

}  // namespace skd
