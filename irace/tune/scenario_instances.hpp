#pragma once

#include "solver/cli/command_line.hpp"
#include "solver/formats/instances/instance_file.hpp"
#include "solver/pareto/point.hpp"

namespace skd {

/// An instance that a tuning trains or tests on, before it is copied into the tuning's folder.
struct ScenarioInstance {
    Path source;       // or the file name of a generated one
    std::string name;  // of its copy: unique, and safe in a shell and in irace's lists
    std::optional<std::string> generated_text;
    bool trains = false;
    bool tests = false;
    std::string hash;  // empty until the instance has been checked
    Front reference;   // empty if it has none

    /// Fails as read_instance() does.
    [[nodiscard]] Instance read(const InstanceOptions& options) const;
    /// Copies it under its `name`, with the other files that it consists of.
    void write_into(const Path& folder) const;
};

/// The flags that say which instances train and which test.
[[nodiscard]] FlagGroup instance_set_flags();

/// The instances that those flags choose, of which at least one trains and one tests. None is read yet.
/// Fails with Fault::bad_input if a path has no instance file.
[[nodiscard]] std::vector<ScenarioInstance> chosen_instances(const CommandLine& line);

/// Removes each training instance that has a test instance's hash. If none would be left, it keeps them all
/// and prints a warning.
void keep_tests_unseen(std::vector<ScenarioInstance>& instances);

}  // namespace skd
