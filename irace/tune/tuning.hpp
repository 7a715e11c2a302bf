#pragma once

#include <set>

#include "solver/api/solve.hpp"
#include "solver/cli/command_line.hpp"
#include "solver/support/process.hpp"

// A tuning's folder, and how runs are made in it.
namespace skd {

/// A configuration's cost on each instance of a list.
using Costs = std::vector<double>;

/// A folder that `skd-tune init` wrote. Its files are the truth, so what a user edits there takes effect.
class Tuning {
public:
    /// Opens the folder that is the command's operand. Fails with Fault::bad_input if it is no tuning, or one
    /// of a newer format.
    explicit Tuning(const CommandLine& line);
    /// Makes a tuning of a folder whose other files are written, so that a half-written one is never opened.
    static void declare_complete(const Path& folder);

    [[nodiscard]] const Path& folder() const { return folder_; }
    /// The file that states the format. Every tuning has it, so it also serves as the lock.
    [[nodiscard]] Path format_file() const;
    /// The preset, the budget of a run and the fixed parameters.
    [[nodiscard]] const Configuration& base() const { return base_; }
    /// How many runs may go on at a time.
    [[nodiscard]] int workers() const { return workers_; }

    /// The entries of train.txt or test.txt: an instance and its flags, as a shell reads them. Fails with
    /// Fault::bad_input if there are none.
    [[nodiscard]] Arguments list(const std::string& name) const;

    /// A command that runs in the folder, where the script target-runner then calls target_runner().
    [[nodiscard]] Command command(Arguments words) const;

    /// The costs of each configuration, on top of the base, on entries of a list. The runs go through the
    /// target runner and its journal as irace's do, under a progress bar titled `activity`. The n-th instance
    /// gets the seed n. Fails with Fault::bad_input if a run fails.
    [[nodiscard]] std::vector<Costs> evaluate(const std::vector<Configuration>& configurations,
                                              const Arguments& instances, std::string_view activity) const;

private:
    [[nodiscard]] double cost_of(const std::string& call) const;

    Path folder_;
    Configuration base_{parameter_table()};
    int workers_ = 1;
};

/// `base` with all that `changes` sets.
[[nodiscard]] Configuration on_top_of(Configuration base, const Configuration& changes);

/// The configuration as a config file such as base.yaml, without the named parameters.
[[nodiscard]] std::string config_text(const Configuration& configuration,
                                      const std::set<std::string_view>& without);

/// The skd-target-runner that was built or installed beside this program.
[[nodiscard]] Path target_runner();

/// A name that changes whenever that program is rebuilt or replaced. Fails with Fault::bad_input if the
/// program is missing.
[[nodiscard]] std::string runner_build();

inline constexpr int max_jobs = 4096;

/// --jobs, the number of cores to use.
[[nodiscard]] Flag jobs_flag();

/// How many runs of this configuration, with its threads, fit on the cores that --jobs grants. At least 1.
[[nodiscard]] int simultaneous_runs(const CommandLine& line, const Configuration& configuration);

}  // namespace skd
