#pragma once

#include "solver/api/solve.hpp"
#include "solver/cli/command_line.hpp"

// The one number by which irace compares runs. Lower is better, and every cost is finite.
namespace skd {

/// What a tuning minimises.
struct TuningCost {
    enum class Kind : std::uint8_t { hypervolume, anytime, time_to_target, distance };

    Kind kind{};
    /// For time_to_target: the percentage by which a run may fall short of the reference front's score.
    double target_gap = 0;

    /// The value of --cost that chooses it.
    [[nodiscard]] std::string_view name() const;
};

/// --cost and --target-gap.
[[nodiscard]] FlagGroup cost_flags();

/// The cost that those flags choose. It also gives `configuration` the objective that the cost implies.
/// Fails with Fault::bad_setting if the flags contradict each other or the configuration's objective.
[[nodiscard]] TuningCost tuning_cost(const CommandLine& line, Configuration& configuration);

/// The run's final score or, if it found no solution, a cost that is worse than any solution's.
[[nodiscard]] double final_cost(const RunRecord& record);

/// The mean of the run's score over its budget. The score counts as 0 until the first solution.
[[nodiscard]] double anytime_cost(const RunRecord& record, const RunSettings& budget);

/// The cost of a run that ended at `score` without reaching its target. It lies between one and two time
/// limits, and is lower for a nearer miss, so that a race can rank misses.
[[nodiscard]] double missed_target_cost(std::optional<double> score, double target, Seconds limit);

}  // namespace skd
