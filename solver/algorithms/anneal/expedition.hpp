#pragma once

#include "solver/algorithms/search.hpp"
#include "solver/search/ruin/walk.hpp"

namespace skd {

/// One annealing, from hot to cold, of a front member in one direction: of all its routes, or of a region.
/// It advances in legs: walks on disjoint sets of routes, which threads can take side by side.
class Expedition {
public:
    struct Leg {
        Walk walk;
        std::vector<SharedRoute> routes;  // what became of the walk's
        double share_over_cap = 0;
    };

    /// The `number`-th of a run. It uses up to `budget_share` of the run's budget, and ends by the progress
    /// `ends_by`.
    Expedition(Search& search, int number, double budget_share, double ends_by);

    /// Leaves all routes but some neighbouring ones as they are. The front then keeps the better outcome
    /// of each region, where a whole annealing has to be lucky everywhere at once.
    void confine_to_a_region(const NearLists& near);

    [[nodiscard]] const Solution& solution() const { return solution_; }
    [[nodiscard]] bool over() const { return phase() >= 1; }

    /// Up to `count` legs, for the caller to walk and fill in before finish_legs().
    [[nodiscard]] std::vector<Leg>& plan_legs(int count, int moves, const NearLists& near);
    void finish_legs();

private:
    /// From 0 to 1, by moves or by the budget, whichever cools faster.
    [[nodiscard]] double phase() const;

    Search* search_;
    Solution solution_;
    Direction direction_;
    std::vector<Stretch> region_;  // empty for all routes
    double start_heat_;
    double began_at_;
    double ends_by_;
    double budget_share_;
    double least_moves_;
    double most_moves_;
    double moves_ = 0;
    std::vector<Leg> legs_;
};

}  // namespace skd
