#include "slurm/report/anytime.hpp"

namespace skd::campaigns {

double anytime_moment(std::size_t index) { return 1e-4 * std::pow(10, static_cast<double>(index) / 10); }

AnytimeScale::AnytimeScale(const std::vector<Outline>& outlines, const Front& best, const Bounds& fallback)
    : bounds_(fallback) {
    for (const Outline& outline : outlines) {
        if (!outline.trace.empty()) bounds_ = outline.bounds;
        if (outline.bounds) break;
    }
    best_ = score_of(best);
}

AnytimeCurve AnytimeScale::follow(Outline& outline, double target_gap) const {
    if (outline.bounds != bounds_) outline.trace.clear();
    outline.trace.push_back({Seconds(outline.measures.seconds), score_of(outline.front)});
    double& to_target = outline.measures.seconds_to_target;
    AnytimeCurve curve;
    std::size_t moment = 0;
    for (const auto& [time, score] : outline.trace) {
        const double gap = gap_in_percent(score, best_);
        while (anytime_moment(moment) < time.count()) ++moment;
        if (curve.empty() || curve.back().time < anytime_moment(moment))
            curve.push_back({anytime_moment(moment)});
        curve.back().value = static_cast<float>(std::max(gap, 0.01));
        if (gap <= target_gap) to_target = std::min(to_target, time.count());
    }
    return curve;
}

double AnytimeScale::score_of(const Front& front) const {
    return bounds_ ? scalar_cost(front, *bounds_) : front.front().cost;
}

}  // namespace skd::campaigns
