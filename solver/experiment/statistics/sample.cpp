#include "solver/experiment/statistics/sample.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace skd {

Sample without_missing(Sample sample) {
    std::erase_if(sample, [](double value) { return std::isnan(value); });
    return sample;
}

double gap_in_percent(double value, double reference) {
    return value == reference ? 0 : 100 * (value - reference) / std::abs(reference);
}

Sample paired_differences(Sample values, const Sample& baseline) {
    std::ranges::transform(values, baseline, values.begin(), std::minus{});
    return values;
}

double mean(const Sample& sample) {
    if (sample.empty()) return no_value;
    // The wider sum makes the mean of the same values equal in any order, which the tests see as a tie.
    return static_cast<double>(std::accumulate(sample.begin(), sample.end(), 0.0L) / sample.size());
}

double standard_deviation(const Sample& sample) {
    if (sample.size() < 2) return no_value;
    const double centre = mean(sample);
    double squares = 0;
    for (const double value : sample) squares += (value - centre) * (value - centre);
    return std::sqrt(squares / static_cast<double>(sample.size() - 1));
}

double attained_quantile(const Sample& sorted, double share) {
    const double count = std::ceil(share * static_cast<double>(sorted.size()));
    return sorted[static_cast<std::size_t>(count) - 1];
}

Front attainment_surface(const std::vector<Front>& fronts, std::size_t level) {
    std::vector<std::pair<Point, std::size_t>> points;
    for (std::size_t run = 0; run < fronts.size(); ++run) {
        for (const Point point : fronts[run]) points.emplace_back(point, run);
    }
    std::ranges::sort(points);

    // At each cost, the `level` runs that are best in the second objective.
    std::set<std::pair<double, std::size_t>> leaders;
    Sample least_second(fronts.size(), std::numeric_limits<double>::infinity());
    Front surface;
    for (const auto& [point, run] : points) {
        if (point.second >= least_second[run]) continue;
        leaders.erase({least_second[run], run});
        least_second[run] = point.second;
        leaders.emplace(point.second, run);
        if (leaders.size() > level) leaders.erase(std::prev(leaders.end()));
        if (leaders.size() == level) surface.push_back({point.cost, leaders.rbegin()->first});
    }
    return non_dominated(std::move(surface));
}

}  // namespace skd
