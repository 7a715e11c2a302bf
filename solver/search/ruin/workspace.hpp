#pragma once

#include "solver/search/ruin/near_lists.hpp"
#include "solver/search/ruin/reinsertion.hpp"

namespace skd {

/// One thread's memory for ruin and recreate: a solution, part of which is open to change.
class Workspace {
public:
    Workspace(const Instance& instance, const NearLists& near, const RuinSettings& settings);

    /// Opens the stretches, which are of the solution's routes and may become up to `max_routes` routes.
    void load(const Solution& solution, const std::vector<Stretch>& stretches, int max_routes);

    [[nodiscard]] const NearLists& near() const { return *near_; }
    [[nodiscard]] const RuinSettings& settings() const { return settings_; }
    [[nodiscard]] LinkedRoutes& rings() { return rings_; }
    [[nodiscard]] Reinsertion& reinsertion() { return reinsertion_; }

    /// What has become of the stretches' routes. Every customer must be placed.
    [[nodiscard]] std::vector<SharedRoute> open_routes();
    [[nodiscard]] Solution solution();

private:
    LinkedRoutes rings_;
    const NearLists* near_;
    RuinSettings settings_;
    Subproblem subproblem_;
    Reinsertion reinsertion_;
    std::vector<SharedRoute> fixed_routes_;
    std::vector<SharedRoute> latest_routes_;  // per anchor, shared again for as long as they do not change
    Tour tour_;
};

}  // namespace skd
