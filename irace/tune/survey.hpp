#pragma once

#include "irace/tune/instance_sets.hpp"
#include "irace/tune/values.hpp"
#include "solver/support/errors.hpp"

namespace skd {

/// What a tuning must know of all its instances.
struct InstanceSurvey {
    Seconds longest_time_limit{};  // 0 if iterations are the only budget
    /// By algorithm, why it cannot run on one of the instances.
    std::map<std::string, Error> refusals;
};

/// Asks each of `algorithms`, on top of `base`, whether it accepts every instance, and gives the instances
/// their records.
[[nodiscard]] InstanceSurvey survey_instances(std::vector<TuningInstance>& instances,
                                              const Configuration& base, const Levels& algorithms,
                                              const CommandLine& line);

}  // namespace skd
