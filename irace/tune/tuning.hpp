#pragma once

#include <set>

#include "solver/cli/command_line.hpp"
#include "solver/config/configuration.hpp"
#include "solver/io/process.hpp"

namespace skd {

/// A configuration's cost on each instance of a list.
using Costs = std::vector<double>;

/// Thrown once SIGINT or SIGTERM has stopped R.
struct Interrupted : std::exception {};

struct Elite {
    std::string id;  // irace's
    Configuration tuned;
};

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

    /// Runs each configuration, on top of the base, as irace would. All get the same seed on an instance.
    [[nodiscard]] std::vector<Costs> evaluate(const std::vector<Configuration>& configurations,
                                              const Arguments& instances, std::string_view what) const;

    /// Calls a function of driver.R, and returns the words of each of its answers.
    [[nodiscard]] std::vector<Arguments> ask_r(
        const Arguments& call, const std::function<void(std::string_view)>& on_line = {}) const;
    /// Fails, with the remedy, unless there is an irace to run.
    [[nodiscard]] std::string irace_version() const;

    /// Best first; none while the race is unfinished.
    [[nodiscard]] std::vector<Elite> elites() const;
    /// As elites(), but fails if there are none.
    [[nodiscard]] std::vector<Elite> final_elites() const;

private:
    [[nodiscard]] Command command(Arguments words) const;

    Path folder_;
    Configuration base_;
    int workers_ = 1;
};

/// The program that was built or installed beside this one.
[[nodiscard]] Path target_runner();

[[nodiscard]] Configuration configuration_of_flags(const Arguments& flags);

/// As a config file, without the named parameters.
[[nodiscard]] std::string config_text(const Configuration& configuration,
                                      const std::set<std::string_view>& without);

}  // namespace skd
