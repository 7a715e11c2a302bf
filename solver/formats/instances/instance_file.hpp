#pragma once

#include "solver/formats/instances/instance_options.hpp"
#include "solver/model/instance.hpp"

namespace skd {

/// An instance, and how its file writes times of day, so that a timetable can write them likewise.
struct InstanceFile {
    Instance instance;
    bool has_clock_times = false;  // such as 8:30
};

/// Reads a file in any format of docs/formats.md, and tells which from its content. Fails with
/// Fault::bad_input if the file is damaged, ambiguous or past a limit, Fault::bad_setting if an option does
/// not suit it, and Fault::impossible_instance if it plainly has no solution. The message names the file.
[[nodiscard]] InstanceFile read_instance_file(const Path& path, const InstanceOptions& options);

/// As read_instance_file, for those who need only the instance.
[[nodiscard]] Instance read_instance(const Path& path, const InstanceOptions& options = {});

/// As read_instance, for a text that `path` only names.
[[nodiscard]] Instance parse_instance(std::string_view text, const Path& path,
                                      const InstanceOptions& options = {});

}  // namespace skd
