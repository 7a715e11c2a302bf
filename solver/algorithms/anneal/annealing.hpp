#pragma once

#include "solver/algorithms/anneal/settings.hpp"
#include "solver/search/ruin/chain.hpp"

namespace skd::anneal {

/// One annealing, from hot to cold, of a front member in one objective: of all its routes, or of a region.
/// It advances in chains: chains on disjoint sets of routes, which threads can take side by side.
class Annealing {
public:
    struct ChainTask {
        Chain chain;
        std::vector<SharedRoute> routes;  // what became of the chain's
        double share_over_cap = 0;
    };

    /// The `number`-th of a run. It uses up to `budget_share` of the run's budget, and ends by the progress
    /// `ends_by`. The search has a front, and it and the settings must outlive this.
    Annealing(Search& search, const AnnealingSettings& settings, int number, double budget_share,
              double ends_by);

    /// Leaves all routes but some neighbouring ones as they are. The front then keeps the better outcome
    /// of each region, where a whole annealing has to be lucky everywhere at once.
    void confine_to_a_region(const RegionSettings& region, const NearLists& near);

    [[nodiscard]] const Solution& solution() const { return solution_; }
    [[nodiscard]] bool over() const { return phase() >= 1; }

    /// Up to `count` chains, for the caller to chain and fill in before finish_chains().
    [[nodiscard]] std::vector<ChainTask>& plan_chains(int count, int moves, const NearLists& near);
    void finish_chains();

private:
    /// How far it has cooled: 0 at the first temperature, and 1 at the last.
    [[nodiscard]] double phase() const;

    Search* search_;
    const AnnealingSettings* settings_;
    Solution solution_;
    WeightedCost objective_;
    std::vector<Stretch> region_;  // empty for all routes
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
