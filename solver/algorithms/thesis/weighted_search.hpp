#pragma once

#include "solver/algorithms/thesis/settings.hpp"

namespace skd {

/// Local search under any weights, with the neighbour lists that suit them.
class WeightedSearch {
public:
    /// Metric d2 gets lists for `weight_count` spread weights, or for fewer if those would be too large.
    WeightedSearch(Search& search, const LocalSearchSettings& settings, int weight_count);

    /// Descends and splits again. If that leaves too many routes, makes a short attempt to fit the fleet.
    [[nodiscard]] Solution improve(const Solution& solution, const Preference& preference);

private:
    [[nodiscard]] Solution local_optimum(const Solution& solution, const Preference& preference);

    Search* search_;
    LocalSearchSettings settings_;
    std::vector<Neighbours> neighbours_;
};

/// The solution, or one made from it with a short effort, if either fits the fleet.
[[nodiscard]] std::optional<Solution> within_fleet(Search& search, const Solution& solution);

}  // namespace skd
