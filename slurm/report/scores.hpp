#pragma once

#include "slurm/report/measures.hpp"
#include "slurm/running/status.hpp"
#include "solver/experiment/anytime.hpp"

namespace skd::campaigns {

/// What the runs on one instance are measured against.
struct InstanceScores {
    Front reference;  // empty if the campaign gives none and no run found anything
    bool reference_given = false;
    Bounds bounds;  // on which the indicators are normalised
    std::optional<double> known_cost;
    /// By algorithm, what half of its runs attain. None if the campaign has too many instances to picture.
    std::vector<Front> median_surfaces;
};

/// All that the report keeps of a campaign's result files.
struct Scores {
    std::vector<InstanceScores> instances;
    std::vector<Measures> runs;
    /// By run, the gap in percent between its score and that of the best front, at the curve_time()s.
    std::vector<AnytimeCurve> curves;
};

/// The times of the report's anytime curves, in seconds: ten to a decade, from 0.1 ms.
[[nodiscard]] double curve_time(std::size_t index);

/// Reads the finished runs, an instance at a time. One that cannot be used becomes a failure in `status`.
[[nodiscard]] Scores score_runs(const Campaign& campaign, Status& status);

}  // namespace skd::campaigns
