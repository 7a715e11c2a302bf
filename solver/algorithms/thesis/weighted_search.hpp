#pragma once

#include "solver/algorithms/thesis/settings.hpp"

namespace skd {

/// Descents under any weight vector, each with the neighbour lists that suit it best.
class WeightedSearch {
public:
    /// Metric d2 gets lists for `weight_vectors` uniform weight vectors, or for fewer if those would take too
    /// much memory. The search must outlive this.
    WeightedSearch(Search& search, const LocalSearchSettings& settings, int weight_vectors);

    /// Descends to a local optimum and splits it again. If that leaves too many routes, it makes a short
    /// attempt to fit the fleet, which may fail.
    [[nodiscard]] Solution improve(const Solution& solution, const Preference& preference);

private:
    [[nodiscard]] Solution local_optimum(const Solution& solution, const Preference& preference);

    Search* search_;
    LocalSearchSettings settings_;
    std::vector<Neighbours> neighbours_;
};

/// The solution itself if it fits the fleet, and else the outcome of a short FleetRepair, which may be
/// nothing.
[[nodiscard]] std::optional<Solution> within_fleet(Search& search, const Solution& solution);

}  // namespace skd
