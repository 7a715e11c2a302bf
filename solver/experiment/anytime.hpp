#pragma once

#include "solver/experiment/statistics/sample.hpp"

namespace skd {

/// From `time` on, in seconds or iterations, a run had this value.
struct AnytimeStep {
    double time = 0;
    double value = 0;
};

/// The progress of one run, by rising time. Its value is infinite before the first step, and the last value
/// holds for ever.
using AnytimeCurve = std::vector<AnytimeStep>;

/// What several runs had reached at one time.
struct AnytimeQuartiles {
    double time = 0;
    double lower = 0;
    double median = 0;
    double upper = 0;
};

/// A rule for the quantile of a sorted sample. attained_quantile() is one. A rule that interpolates suits
/// only times at which every curve has begun.
using QuantileRule = double (*)(const Sample& sorted, double share);

/// The median and quartiles of one or more curves at each of the times. A time at which the median is
/// infinite is left out, and an infinite upper quartile is given as the median, so that all can be drawn.
[[nodiscard]] std::vector<AnytimeQuartiles> median_curve(const std::vector<AnytimeCurve>& curves,
                                                         const Sample& times, QuantileRule quantile);

}  // namespace skd
