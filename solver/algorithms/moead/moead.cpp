// MOEA/D (chapter 3): each weight is a subproblem with one solution, and near subproblems help each other.
#include <numeric>

#include "solver/algorithms/registry.hpp"
#include "solver/algorithms/thesis/evolution.hpp"

namespace skd {
namespace {

class Moead final : public Evolution {
public:
    explicit Moead(Search& search)
        : Evolution(search, search.settings().moead.subproblems),
          settings_(search.settings().moead),
          order_(size()) {
        std::iota(order_.begin(), order_.end(), 0);
    }

private:
    void populate(Starter& starter) override { population_ = first_generation(starter); }

    std::vector<Candidate> select(int turn) override {
        if (turn == 0) search().random().shuffle(order_);
        const int subproblem = order_[turn];
        std::vector<int> parents = neighbourhood(subproblem);
        search().random().keep_sample(parents, 2);
        return {
            offspring(subproblem, population_[subproblem], population_[parents[0]], population_[parents[1]])};
    }

    void update(const Candidate& candidate) override {
        int replaced = 0;
        for (const int other : neighbourhood(candidate.slot)) {
            if (!preference(other).prefers(candidate.solution.objectives(), population_[other].objectives()))
                continue;
            population_[other] = candidate.solution;
            if (++replaced == settings_.replacements) return;
        }
    }

    /// Nearest first, so the subproblem itself leads.
    [[nodiscard]] std::vector<int> neighbourhood(int subproblem) const {
        return nearest_spread_weights(spread_weights(subproblem, size()).cost_share(), size(),
                                      settings_.neighbourhood);
    }

    MoeadSettings settings_;
    std::vector<int> order_;
    std::vector<Solution> population_;
};

}  // namespace

std::unique_ptr<Algorithm> start_moead(Search& search) { return std::make_unique<Moead>(search); }

}  // namespace skd
