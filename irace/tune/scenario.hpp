#pragma once

#include "irace/runner/cost.hpp"
#include "irace/tune/parameter_space.hpp"
#include "irace/tune/scenario_instances.hpp"

namespace skd {

/// How much a race may spend.
struct RaceBudget {
    std::int64_t runs = 0;
    std::optional<int> iterations;  // of irace; by default it chooses
    /// If set, the budget is the time of `runs` runs of this length, and irace caps those that cannot win.
    std::optional<Seconds> capped_run;

    /// The number of iterations that a race over this space has.
    [[nodiscard]] int iterations_for(const ParameterSpace& space) const;
    /// irace refuses to start a race over this space with fewer runs.
    [[nodiscard]] std::int64_t fewest_runs(const ParameterSpace& space) const;
};

/// All that describes a tuning. It is checked as a whole before any of it is written to a folder.
struct Scenario {
    /// The preset, the budget of one run and the fixed parameters.
    Configuration base{parameter_table()};
    TuningCost cost;
    std::vector<ScenarioInstance> instances;
    ParameterSpace space;
    /// The configuration of the space that irace is given to start with.
    Configuration first_configuration{parameter_table()};
    RaceBudget budget;
    std::uint64_t seed = 0;  // irace's
    Seconds one_run{};       // the longest time limit, or the measured time of a run's iterations
};

/// The flags that say what varies, for how many runs and against which reference fronts.
[[nodiscard]] FlagGroup scenario_flags();

/// The scenario that the flags of `skd-tune init` describe, still without its reference fronts. It reads
/// every instance, and fails with an Error if one is bad or refused by an algorithm, or if irace could not
/// race.
[[nodiscard]] Scenario scenario_from(const CommandLine& line);

/// Gives each instance its reference front, if the cost needs one: from --references, or else from a run of
/// the default algorithm, which is slow. Fails with Fault::bad_input if a front is missing from that folder,
/// and with Fault::no_solution if a time to target would have no target.
void add_reference_fronts(Scenario& scenario, const CommandLine& line);

}  // namespace skd
