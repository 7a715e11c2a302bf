#pragma once

#include "solver/algorithms/thesis/settings.hpp"
#include "solver/search/construct/fleet_repair.hpp"

namespace skd {

/// Gives an algorithm its first solutions: from a warm start, from an initial front, or at random.
class Starter {
public:
    /// Offers the search a random solution, unless it has a warm start. The search must outlive this.
    explicit Starter(Search& search);

    /// Works for about one iteration on a solution that fits the fleet, and says whether there is one. Once
    /// there is, it builds the initial front, if that is wanted.
    [[nodiscard]] bool prepare();

    /// A starting solution that fits the fleet, and has been offered to the search. Call it only after
    /// prepare() has returned true.
    [[nodiscard]] Solution solution_for(const Preference& preference);

private:
    [[nodiscard]] Solution random_split(WeightVector weight_vector);
    [[nodiscard]] Solution random_solution(const Preference& preference);
    [[nodiscard]] const Solution& best_on_front(const Preference& preference) const;
    void build_initial_front();

    Search* search_;
    StartSettings settings_;
    bool warm_;
    std::optional<FleetRepair> repair_;
};

}  // namespace skd
