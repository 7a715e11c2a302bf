#pragma once

#include "solver/algorithms/anneal/settings.hpp"
#include "solver/search/ruin/chain.hpp"

namespace skd::anneal {

/// One simulated annealing, from the first temperature to the last, of a member of the front under one
/// WeightedCost. In each iteration it plans chains on disjoint sets of routes, the caller runs them on any
/// threads, and it puts their routes together again.
class Annealing {
public:
    /// A chain to run, and its outcome, which the caller fills in from the Workspace that ran it.
    struct ChainTask {
        Chain chain;
        std::vector<SharedRoute> routes;
        double share_over_cap = 0;
    };

    /// The `number`-th of a run, from 0. It uses about `budget_share` of the run's budget at most, and ends
    /// by the time that the search's progress is `ends_by`. The search's front must not be empty. The search
    /// and the settings must outlive this.
    Annealing(Search& search, const AnnealingSettings& settings, int number, double budget_share,
              double ends_by);

    /// Makes this a regional annealing, which changes only some neighbouring routes. The front then keeps the
    /// best outcome of each region, whereas an annealing of all routes must be lucky everywhere at once.
    void confine_to_a_region(const RegionSettings& region, const AdjacencyLists& adjacency);

    /// The current solution, which need not be on the front.
    [[nodiscard]] const Solution& solution() const { return solution_; }
    [[nodiscard]] bool finished() const { return phase() >= 1; }

    /// Up to `count` chains of `moves` moves each. The list stays valid until the next call.
    [[nodiscard]] std::vector<ChainTask>& plan_chains(int count, int moves, const AdjacencyLists& adjacency);
    /// Once every planned chain has its outcome, makes the next solution and offers it to the search.
    void finish_chains();

private:
    /// How far it has cooled: 0 at the first temperature, and 1 at the last.
    [[nodiscard]] double phase() const;

    Search* search_;
    const AnnealingSettings* settings_;
    Solution solution_;
    WeightedCost objective_;
    std::vector<Subroute> region_;  // empty for all routes
    double start_temperature_;
    double began_at_;
    double ends_by_;
    double budget_share_;
    double least_moves_;
    double most_moves_;
    double moves_ = 0;
    std::vector<ChainTask> chains_;
};

}  // namespace skd::anneal
