#pragma once

#include "irace/runner/cost.hpp"
#include "irace/tune/instance_sets.hpp"
#include "irace/tune/irace_files.hpp"
#include "solver/api/registry.hpp"

namespace skd {

/// All that goes into a tuning's folder, checked before any of it is written.
struct Blueprint {
    Configuration base{parameter_table()};
    TuningCost cost;
    std::vector<TuningInstance> instances;
    Space space;
    SpacePoint first_configuration;
    RaceBudget budget;
    std::uint64_t seed = 0;  // irace's
    Seconds one_run{};       // the longest time limit, or the measured time of the iterations
};

/// Those that say what varies and for how many runs.
[[nodiscard]] FlagGroup race_flags();

/// Without the reference fronts.
[[nodiscard]] Blueprint draw_blueprint(const CommandLine& line);

}  // namespace skd
