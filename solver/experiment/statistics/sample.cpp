#include "solver/experiment/statistics/sample.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skd {

Sample without_missing(Sample sample) {
    std::erase_if(sample, [](double value) { return std::isnan(value); });
    return sample;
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

double value_reached_by(double share, Sample sample) {
    if (sample.empty()) return no_value;
    const auto place =
        sample.begin() + std::lround(std::ceil(share * static_cast<double>(sample.size()))) - 1;
    std::nth_element(sample.begin(), place, sample.end());
    return *place;
}

Ranking ranking_of(const Sample& sample) {
    std::vector<std::size_t> order(sample.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](std::size_t a, std::size_t b) { return sample[a] < sample[b]; });
    Ranking ranking{Sample(sample.size())};
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        for (++end; end < order.size() && sample[order[end]] == sample[order[first]];) ++end;
        for (std::size_t place = first; place < end; ++place)
            ranking.ranks[order[place]] = static_cast<double>(first + end + 1) / 2;
        const auto tied = static_cast<double>(end - first);
        ranking.tie_weight += tied * tied * tied - tied;
    }
    return ranking;
}

}  // namespace skd
