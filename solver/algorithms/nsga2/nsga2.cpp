#include "solver/algorithms/nsga2/nsga2.hpp"

#include "solver/algorithms/thesis/crowding.hpp"
#include "solver/algorithms/thesis/evolution.hpp"

namespace skd::nsga2 {
namespace {

struct Settings {
    int population = 0;
};

const Section<Settings> section{
    "NSGA-II",
    {{&Settings::population,
      {"population", "", Count{2, largest_set, customer_count}, "40",
       "solutions that survive a generation of NSGA-II, and offspring made in one", TuningRange{20, 100}}}}};

/// The population holds the parents, fittest first, and then their offspring so far.
class Nsga2 final : public Evolution {
public:
    explicit Nsga2(Search& search) : Evolution(search, search.settings(section).population) {}

private:
    /// Split and the local search need a weight vector, so each offspring of a generation gets one of its
    /// own.
    std::vector<Candidate> select(int turn) override {
        if (turn == 0) keep_fittest();
        const Solution& first = tournament();
        const Solution& second = tournament();
        return {offspring(turn, first, first, second)};
    }

    void update(const Candidate& candidate) override { population().push_back(candidate.solution); }

    void keep_fittest() {
        std::vector<Solution> all = std::exchange(population(), {});
        std::vector<Objectives> points;
        points.reserve(all.size());
        for (const Solution& member : all) points.push_back(search().judged(member.objectives()));
        std::vector<int> order = crowded_order(points);
        order.resize(size());
        for (const int index : order) population().push_back(std::move(all[index]));
    }

    [[nodiscard]] const Solution& tournament() {
        const int one = search().random().below(size());
        const int other = search().random().below(size());
        return population()[std::min(one, other)];
    }
};

}  // namespace

AlgorithmEntry entry() {
    return {.name = "nsga2",
            .help = "the non-dominated sorting genetic algorithm",
            .start = construct<Nsga2>,
            .sections = {&start_section, &section, &variation_section, &local_search_section,
                         &learning_section, &pattern_section},
            .presets = {{"nsga2",
                         "NSGA-II with the operators of the preset moead, and no learning",
                         {{"learning", "none"}, {"p_x", "1"}}},
                        {"skd-nsga2", "NSGA-II that learns, in groups by weight vector"}},
            .accepts = UnifiedLoop::accepts,
            .inputs = {&learn_from_input}};
}

}  // namespace skd::nsga2
