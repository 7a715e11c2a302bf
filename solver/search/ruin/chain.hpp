#pragma once

#include "solver/search/local_archive.hpp"
#include "solver/search/ruin/recreate.hpp"
#include "solver/support/deadline.hpp"

namespace skd {

/// What a chain minimises: the cost, plus `weight` times the waiting, plus `penalty` times the waiting above
/// `cap`. The penalty reaches the concave parts of a front, which no weighted sum does, and its end.
struct WeightedCost {
    double weight = 0;
    double penalty = 0;
    Duration cap;

    [[nodiscard]] double value(Objectives point) const {
        const Duration excess = std::max(point.waiting - cap, Duration{});
        return point.cost.real() + weight * point.waiting.real() + penalty * excess.real();
    }
};

/// A Markov chain of simulated annealing: ruin-and-recreate moves at one temperature, on some routes of a
/// solution.
struct Chain {
    Solution start;
    std::vector<Subroute> subroutes;  // of `start`; the rest of it stays as it is
    int spare_vehicles = 0;           // how many routes the chain may add
    WeightedCost objective;
    double temperature = 0;  // as a multiple of the start's cost per customer
    int moves = 0;
};

/// One thread's memory for running chains: a solution, of which one subproblem can change. It is large, so
/// keep it off the stack, and it must not be moved after load().
class Workspace {
public:
    /// The instance and the lists must outlive it.
    Workspace(const Instance& instance, const AdjacencyLists& adjacency, const RuinSettings& settings);

    /// Makes the subproblem of these subroutes of the solution, to which up to `spare_vehicles` routes may be
    /// added.
    void load(const Solution& solution, const std::vector<Subroute>& subroutes, int spare_vehicles);

    /// Loads the chain and makes its moves, or fewer once the deadline has passed. Every candidate, accepted
    /// or not, is offered to `archive`, and the last accepted one stays loaded. Returns the share of the
    /// moves that began with more waiting than the objective's cap.
    double run(const Chain& chain, LocalArchive& archive, Random& random, const Deadline& deadline);

    [[nodiscard]] LinkedRoutes& routes() { return routes_; }
    /// The whole routes that the subproblem has now. Every customer must be routed.
    [[nodiscard]] std::vector<SharedRoute> subproblem_routes();
    /// Those, and the routes outside the subproblem.
    [[nodiscard]] Solution solution();

private:
    /// Makes one move from `current`. Returns false, with customers left out, once the move is sure to be
    /// infeasible, or worse by more than `threshold`.
    bool ruin_and_recreate(const WeightedCost& objective, Objectives current, double threshold,
                           double mean_arc, Random& random);

    LinkedRoutes routes_;
    const AdjacencyLists* adjacency_;
    RuinSettings settings_;
    Subproblem subproblem_;
    Reinsertion reinsertion_;
    std::vector<SharedRoute> fixed_routes_;
    std::vector<SharedRoute> latest_routes_;  // per sentinel, shared again for as long as they do not change
    std::vector<Slot> removed_;
    Tour tour_;
};

}  // namespace skd
