#pragma once

#include "slurm/report/outline.hpp"
#include "solver/experiment/anytime.hpp"

namespace skd::campaigns {

/// The times of the report's anytime curves, in seconds: ten to a decade, from 0.1 ms.
[[nodiscard]] double anytime_moment(std::size_t index);

/// Puts an instance's runs on the scale of their traces, which hold the solver's own scalar cost.
class AnytimeScale {
public:
    AnytimeScale(const std::vector<Outline>& outlines, const Front& best, const Bounds& fallback);

    /// Also sets the run's time to the target. One without a trace on this scale, such as an outside
    /// command's, is known only by its end.
    [[nodiscard]] AnytimeCurve follow(Outline& outline, double target_gap) const;

private:
    [[nodiscard]] double score_of(const Front& front) const;

    std::optional<Bounds> bounds_;  // none if the runs minimised distance alone
    double best_ = 0;
};

}  // namespace skd::campaigns
