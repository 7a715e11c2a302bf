#pragma once

#include "solver/api/registry.hpp"
#include "solver/cli/command_line.hpp"
#include "solver/config/configuration.hpp"
#include "solver/support/process.hpp"

namespace skd {

/// A configuration's cost on each instance of a list.
using Costs = std::vector<double>;

/// A folder that `skd-tune init` wrote. Its files are the truth, so what a user edits there takes effect.
class Tuning {
public:
    /// The folder is the command's operand.
    explicit Tuning(const CommandLine& line);
    /// Declares a folder complete.
    static void mark(const Path& folder);

    [[nodiscard]] const Path& folder() const { return folder_; }
    [[nodiscard]] Path mark_file() const;
    /// The preset, the budget of a run and the fixed parameters.
    [[nodiscard]] const Configuration& base() const { return base_; }
    [[nodiscard]] int workers() const { return workers_; }

    /// The entries of train.txt or test.txt: an instance and its flags, as a shell reads them.
    [[nodiscard]] Arguments list(const std::string& name) const;

    /// To be run in the folder, where target-runner then calls this installation's program.
    [[nodiscard]] Command command(Arguments words) const;

    /// Runs each configuration, on top of the base, as irace would. All get the same seed on an instance.
    [[nodiscard]] std::vector<Costs> evaluate(const std::vector<Configuration>& configurations,
                                              const Arguments& instances, std::string_view what) const;

private:
    [[nodiscard]] double cost_of(const std::string& call) const;

    Path folder_;
    Configuration base_{parameter_table()};
    int workers_ = 1;
};

/// The program that was built or installed beside this one.
[[nodiscard]] Path target_runner();

/// Changes whenever that program is rebuilt or replaced.
[[nodiscard]] std::string runner_build();

void make_executable(const Path& file);

}  // namespace skd
