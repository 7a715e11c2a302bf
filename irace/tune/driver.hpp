#pragma once

#include "irace/tune/tuning.hpp"
#include "solver/api/registry.hpp"

// The calls of templates/driver.R, which is all that runs in R.
namespace skd {

/// Sees each line that irace prints.
using LineListener = std::function<void(std::string_view)>;

struct IraceVersions {
    std::string installed;
    std::optional<std::string> other_that_began_the_race;
};

/// Fails, with the remedy, unless there is an irace to run.
[[nodiscard]] IraceVersions irace_versions(const Tuning& tuning);

/// Its output also goes to irace.log.
void run_irace(const Tuning& tuning, const LineListener& listener);

struct Elite {
    std::string id;  // irace's
    Configuration tuned{parameter_table()};
};

/// Best first; none while the race is unfinished.
[[nodiscard]] std::vector<Elite> elites_if_finished(const Tuning& tuning);
/// As above, but fails if there are none.
[[nodiscard]] std::vector<Elite> final_elites(const Tuning& tuning);

/// Each sets one of the best elite's parameters, to one of its levels or to a point of its range.
[[nodiscard]] std::vector<Configuration> single_changes(const Tuning& tuning);

struct TriedConfiguration {
    Configuration tuned{parameter_table()};
    Costs costs;
};

/// From the first configuration to the best elite; empty if they are equal. Its output also goes to
/// ablation.log.
[[nodiscard]] std::vector<TriedConfiguration> run_ablation(const Tuning& tuning, const Arguments& instances,
                                                           const LineListener& listener);

}  // namespace skd
