#pragma once

#include "slurm/report/measures.hpp"
#include "slurm/running/survey.hpp"
#include "solver/pareto/scalar_cost.hpp"

namespace skd::campaigns {

/// A run's score over time, as its gap in % to the score of the best front, at ten moments a decade.
class AnytimeCurve {
public:
    [[nodiscard]] static Seconds moment(std::size_t index);

    /// In the order of time. The last gap holds for ever.
    void record(Seconds time, double gap);
    /// Infinite before the first solution.
    [[nodiscard]] double gap_at(std::size_t index) const;
    [[nodiscard]] std::size_t moments() const { return gaps_.size(); }

private:
    std::vector<float> gaps_;
};

struct InstanceScores {
    Front reference;  // empty if no run found anything
    bool reference_given = false;
    Bounds bounds;
    std::optional<double> known_cost;
    /// By algorithm, what half of its runs attain. None if the campaign has too many instances to picture.
    std::vector<Front> median_surfaces;
};

struct Scores {
    std::vector<InstanceScores> instances;
    std::vector<Measures> runs;
    std::vector<AnytimeCurve> curves;  // by run
};

/// Reads the finished runs, an instance at a time. One that cannot be used becomes a failure in `survey`.
[[nodiscard]] Scores score_runs(const Campaign& campaign, Survey& survey);

}  // namespace skd::campaigns
