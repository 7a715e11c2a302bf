#pragma once

#include "solver/algorithms/thesis/settings.hpp"
#include "solver/search/construct/fleet_repair.hpp"

namespace skd {

/// Gives an algorithm its first solutions: from a warm start, from an initial front, or at random.
class Starter {
public:
    /// Offers a solution, unless the search has a warm start.
    explicit Starter(Search& search);

    /// Works for about one iteration on a solution that fits the fleet, and says whether there is one. Once
    /// there is, it builds the initial front, if that is wanted.
    [[nodiscard]] bool prepare();

    /// One that fits the fleet, and has been offered to the front.
    [[nodiscard]] Solution solution_for(const Preference& preference);

private:
    [[nodiscard]] Solution random_split(WeightVector weights);
    [[nodiscard]] Solution random_solution(const Preference& preference);
    [[nodiscard]] const Solution& best_on_front(const Preference& preference) const;
    void build_initial_front();

    Search* search_;
    StartSettings settings_;
    bool warm_;
    std::optional<FleetRepair> repair_;
};

}  // namespace skd
