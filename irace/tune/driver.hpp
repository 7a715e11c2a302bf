#pragma once

#include "irace/tune/tuning.hpp"

// The calls of templates/driver.R, which is all that runs in R. Each starts Rscript in the tuning's folder.
// Each fails with Fault::bad_input if R is missing or stops with an error, and throws Interrupted after
// SIGINT or SIGTERM, once R and its workers have been told to end.
namespace skd {

/// Sees each line that irace prints.
using LineListener = std::function<void(std::string_view)>;

struct IraceVersions {
    std::string installed;
    std::optional<std::string> other_that_began_the_race;
};

/// Also fails, saying how to install one, unless there is an irace of version 3.5 or later.
[[nodiscard]] IraceVersions irace_versions(const Tuning& tuning);

/// Races from the start to the end. irace's output also goes to irace.log.
void run_irace(const Tuning& tuning, const LineListener& listener);

/// One of the best configurations of a finished race.
struct Elite {
    std::string id;                          // irace's
    Configuration tuned{parameter_table()};  // only what irace set, without the tuning's base
};

/// The elites, best first, or none while the race is unfinished.
[[nodiscard]] std::vector<Elite> elites_if_finished(const Tuning& tuning);
/// The elites, best first. Fails with Fault::bad_input while the race is unfinished.
[[nodiscard]] std::vector<Elite> final_elites(const Tuning& tuning);

/// Each sets one of the best elite's parameters, to one of its levels or to a point of its range. Those of
/// one parameter stand together. The race must have finished.
[[nodiscard]] std::vector<Configuration> single_changes(const Tuning& tuning);

/// A configuration on the path of an ablation, with its costs on the instances.
struct AblationStep {
    Configuration tuned{parameter_table()};
    Costs costs;
};

/// The path from the first configuration of a finished race to its best elite, or nothing if they are equal.
/// irace's output also goes to ablation.log.
[[nodiscard]] std::vector<AblationStep> run_ablation(const Tuning& tuning, const Arguments& instances,
                                                     const LineListener& listener);

}  // namespace skd
