#include "solver/pareto/indicators.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "solver/pareto/scalar_cost.hpp"

namespace skd {
namespace {

using PointSpan = std::span<const Point>;

/// Calls `take` with the least `distance` from each target to a candidate. Both are sorted and non-dominated,
/// so the nearest candidate never moves back as the target moves on, and halving the targets splits both.
template <class Distance, class Take>
void for_each_nearest(PointSpan targets, PointSpan candidates, Distance distance, Take take) {
    while (!targets.empty()) {
        const std::size_t middle = targets.size() / 2;
        const Point target = targets[middle];
        std::size_t nearest = 0;
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            const double found =
                distance(candidates[index].cost - target.cost, candidates[index].second - target.second);
            nearest = found < least ? index : nearest;
            least = std::min(least, found);
        }
        take(least);
        for_each_nearest(targets.first(middle), candidates.first(std::min(nearest + 1, candidates.size())),
                         distance, take);
        targets = targets.subspan(middle + 1);
        candidates = candidates.subspan(nearest);
    }
}

/// The mean distance to the nearest point, where an objective's difference counts as `least_excess` at least.
double mean_distance(PointSpan front, PointSpan reference, double least_excess) {
    const auto squared = [=](double cost, double second) {
        cost = std::max(cost, least_excess);
        second = std::max(second, least_excess);
        return (cost * cost) + (second * second);
    };
    double sum = 0;
    for_each_nearest(reference, front, squared, [&](double least) { sum += std::sqrt(least); });
    return sum / static_cast<double>(reference.size());
}

double sorted_igd(PointSpan front, PointSpan reference) {
    return mean_distance(front, reference, std::numeric_limits<double>::lowest());
}

double sorted_epsilon(PointSpan front, PointSpan reference) {
    double epsilon = std::numeric_limits<double>::lowest();
    for_each_nearest(
        reference, front, [](double cost, double second) { return std::max(cost, second); },
        [&](double least) { epsilon = std::max(epsilon, least); });
    return epsilon;
}

double sorted_coverage(PointSpan front, PointSpan covered) {
    std::size_t cheaper = 0;
    double count = 0;
    for (const Point point : covered) {
        while (cheaper < front.size() && front[cheaper].cost <= point.cost) ++cheaper;
        if (cheaper > 0 && front[cheaper - 1].second <= point.second) ++count;
    }
    return count / static_cast<double>(covered.size());
}

double sorted_uhv(Front front, PointSpan reference) {
    const Point low{reference.front().cost, reference.back().second};
    const Point high{low.cost + std::max(1.0, (1.2 * reference.back().cost) - low.cost),
                     low.second + std::max(1.0, (1.2 * reference.front().second) - low.second)};
    return hypervolume(normalised(std::move(front), {low, high}), {1.001, 1.001});
}

}  // namespace

Front normalised(Front points, const Bounds& bounds) {
    const auto& [ideal, corner] = bounds;
    for (Point& point : points) {
        point = {(point.cost - ideal.cost) / (corner.cost - ideal.cost),
                 (point.second - ideal.second) / (corner.second - ideal.second)};
    }
    return points;
}

double thesis_uhv(Front front, const Front& reference) {
    return sorted_uhv(std::move(front), non_dominated(reference));
}

double coverage(const Front& front, const Front& covered) {
    return sorted_coverage(non_dominated(front), non_dominated(covered));
}

ReferenceFront::ReferenceFront(const Front& reference, const Bounds& bounds)
    : reference_(non_dominated(reference)),
      bounds_(bounds),
      normalised_reference_(normalised(reference_, bounds)),
      reference_hypervolume_(hypervolume(normalised_reference_, {1, 1})) {}

Indicators ReferenceFront::measure(const Front& points, Units units) const {
    const Front front = non_dominated(points);
    const Front scaled = normalised(front, bounds_);
    const double area = hypervolume(scaled, {1, 1});
    const bool raw = units == Units::of_the_files;
    const Front& judged = raw ? front : scaled;
    const Front& target = raw ? reference_ : normalised_reference_;
    return {.hypervolume = raw ? hypervolume(front, bounds_.corner) : area,
            .hypervolume_gap = 100 * (1 - (area / reference_hypervolume_)),
            .uhv = sorted_uhv(front, reference_),
            .igd = sorted_igd(judged, target),
            .igd_plus = mean_distance(judged, target, 0),
            .epsilon = sorted_epsilon(judged, target),
            .coverage = sorted_coverage(front, reference_)};
}

}  // namespace skd
