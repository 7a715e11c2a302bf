#pragma once

#include "solver/api/solve.hpp"
#include "solver/cli/command_line.hpp"

namespace skd {

/// What a tuning minimises.
struct TuningCost {
    enum class Kind : std::uint8_t { hypervolume, anytime, time_to_target, distance };

    Kind kind{};
    /// The target, as a share of the reference's score by which a run may fall short of it.
    double target_gap = 0;

    [[nodiscard]] std::string_view name() const;
};

[[nodiscard]] FlagGroup cost_flags();

/// Also gives `configuration` the objective that the cost implies.
[[nodiscard]] TuningCost tuning_cost(const CommandLine& line, Configuration& configuration);

/// The final score or, without a solution, a finite cost that is worse than any solution's.
[[nodiscard]] double final_cost(const RunRecord& record);

/// The mean over the budget of the score so far, which is 0 until the first solution.
[[nodiscard]] double anytime_cost(const RunRecord& record, const RunSettings& budget);

/// Between one and two time limits, and the lower the nearer `score` came, so that a race can rank misses.
[[nodiscard]] double missed_target_cost(std::optional<double> score, double target, Seconds limit);

}  // namespace skd
