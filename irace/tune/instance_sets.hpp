#pragma once

#include "solver/cli/command_line.hpp"
#include "solver/io/instance_file.hpp"

namespace skd {

/// An instance on its way into a tuning's folder.
struct TuningInstance {
    Path source;       // or the file name of a generated one
    std::string name;  // of its copy: unique, and safe in a shell and in irace's lists
    std::optional<std::string> generated_text;
    bool trains = false;
    bool tests = false;

    [[nodiscard]] Instance read(const InstanceOptions& options) const {
        return generated_text ? parse_instance(*generated_text, source, options)
                              : read_instance(source, options);
    }
    /// Copies it, and the files that belong to it.
    void write_into(const Path& folder) const;
};

[[nodiscard]] FlagGroup instance_set_flags();

/// The first is a training instance.
[[nodiscard]] std::vector<TuningInstance> chosen_instances(const CommandLine& line);

}  // namespace skd
