#include "solver/experiment/anytime.hpp"

#include <cmath>

namespace skd {

std::vector<AnytimeQuartiles> median_curve(const std::vector<AnytimeCurve>& curves, const Sample& times,
                                           QuantileRule quantile) {
    std::vector<AnytimeQuartiles> quartiles;
    Sample values(curves.size());
    for (const double time : times) {
        std::ranges::transform(curves, values.begin(), [&](const AnytimeCurve& curve) {
            const auto later = std::ranges::upper_bound(curve, time, {}, &AnytimeStep::time);
            return later == curve.begin() ? std::numeric_limits<double>::infinity() : std::prev(later)->value;
        });
        std::ranges::sort(values);
        const double median = quantile(values, 0.5);
        if (!std::isfinite(median)) continue;
        const double upper = quantile(values, 0.75);
        quartiles.push_back({time, quantile(values, 0.25), median, std::isfinite(upper) ? upper : median});
    }
    return quartiles;
}

}  // namespace skd
