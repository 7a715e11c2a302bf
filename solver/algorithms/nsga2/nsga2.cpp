// NSGA-II (Deb et al., 2002), with the operators of the thesis's MOEA/D.
#include "solver/algorithms/registry.hpp"
#include "solver/algorithms/thesis/crowding.hpp"
#include "solver/algorithms/thesis/evolution.hpp"

namespace skd {
namespace {

class Nsga2 final : public Evolution {
public:
    explicit Nsga2(Search& search) : Evolution(search, search.settings().nsga2.population) {}

private:
    void populate(Starter& starter) override { population_ = first_generation(starter); }

    /// Split and the local search need weights, so each offspring of a generation gets one of its own.
    std::vector<Candidate> select(int turn) override {
        if (turn == 0) keep_fittest();
        const Solution& first = tournament();
        const Solution& second = tournament();
        return {offspring(turn, first, first, second)};
    }

    void update(const Candidate& candidate) override { population_.push_back(candidate.solution); }

    void keep_fittest() {
        std::vector<Objectives> points;
        points.reserve(population_.size());
        for (const Solution& member : population_) points.push_back(search().judged(member.objectives()));
        std::vector<int> order = crowded_order(points);
        order.resize(size());
        std::vector<Solution> fittest;
        fittest.reserve(order.size());
        for (const int index : order) fittest.push_back(std::move(population_[index]));
        population_ = std::move(fittest);
    }

    [[nodiscard]] const Solution& tournament() const {
        const int one = search().random().below(size());
        const int other = search().random().below(size());
        return population_[std::min(one, other)];
    }

    std::vector<Solution> population_;  // the parents, fittest first, and then their offspring so far
};

}  // namespace

std::unique_ptr<Algorithm> start_nsga2(Search& search) { return std::make_unique<Nsga2>(search); }

}  // namespace skd
