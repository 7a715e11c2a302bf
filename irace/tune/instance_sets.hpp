#pragma once

#include "solver/cli/command_line.hpp"
#include "solver/formats/instances/instance_file.hpp"
#include "solver/formats/results/result.hpp"

namespace skd {

/// An instance on its way into a tuning's folder.
struct TuningInstance {
    Path source;       // or the file name of a generated one
    std::string name;  // of its copy: unique, and safe in a shell and in irace's lists
    std::optional<std::string> generated_text;
    bool trains = false;
    bool tests = false;
    InstanceRecord record;  // once it has been read
    Front reference;        // empty if it has none

    [[nodiscard]] Instance read(const InstanceOptions& options) const {
        return generated_text ? parse_instance(*generated_text, source, options)
                              : read_instance(source, options);
    }
    /// Copies it, and the files that belong to it.
    void write_into(const Path& folder) const;
};

[[nodiscard]] FlagGroup instance_set_flags();

[[nodiscard]] std::vector<TuningInstance> chosen_instances(const CommandLine& line);

/// Takes out of training whatever equals a test instance, unless that would leave nothing. Needs the records.
void keep_tests_unseen(std::vector<TuningInstance>& instances);

}  // namespace skd
