#include "solver/algorithms/thesis/evolution.hpp"

#include "solver/search/tour/split.hpp"
#include "solver/search/tour/variation.hpp"

namespace skd {

const Section<VariationSettings> variation_section{
    "Offspring",
    {{&VariationSettings::scalarisation,
      {"scalarisation", "", Choice{{"weighted-sum", "tchebycheff"}}, "weighted-sum",
       "how a weight vector turns the two objectives into one value"}},
     {&VariationSettings::crossover_rate,
      {"crossover-rate", "p_x", unit_interval, "0.5",
       "probability that an offspring comes from partially mapped crossover (PMX), and is no copy",
       any_probability}},
     {&VariationSettings::mutation_rate,
      {"mutation-rate", "p_m", unit_interval, "0.1", "probability that an offspring is mutated",
       any_probability}},
     {&VariationSettings::mutation,
      {"mutation", "", Choice{{"local-search", "swap"}}, "local-search",
       "an offspring is mutated by a descent to a local optimum, or by the exchange of two customers"}}}};

Evolution::Evolution(Search& search, int size)
    : UnifiedLoop(search, size),
      size_(size),
      settings_(search.settings(variation_section)),
      local_search_(search, search.settings(local_search_section), size) {}

Preference Evolution::preference(int weight) const {
    const WeightVector weights = search().weights(weight, size_);
    if (settings_.scalarisation == Scalarisation::weighted_sum) return Preference(weights);
    return {weights, {search().front().points().front().cost, Duration{}}};
}

std::vector<Solution> Evolution::first_generation(Starter& starter) const {
    std::vector<Solution> generation;
    for (int weight = 0; weight < size_ && !search().deadline().passed(); ++weight) {
        generation.push_back(starter.solution_for(preference(weight)));
    }
    return generation;
}

Candidate Evolution::offspring(int weight, const Solution& own, const Solution& first_parent,
                               const Solution& second_parent) const {
    Random& random = search().random();
    const Preference aim = preference(weight);
    const Tour tour =
        random.chance(settings_.crossover_rate) ? pmx(first_parent, second_parent, random) : own.giant_tour();
    return {split(search().instance(), tour, aim.weights()), own.objectives(), aim, weight};
}

void Evolution::explore(Candidate& candidate) {
    if (!search().random().chance(settings_.mutation_rate)) return;
    if (settings_.mutation == Mutation::local_search) {
        candidate.solution = local_search_.improve(candidate.solution, *candidate.preference);
        candidate.local_optimum = true;
    } else {
        Tour tour = candidate.solution.giant_tour();
        swap_mutation(tour, search().random());
        candidate.solution = split(search().instance(), tour, candidate.preference->weights());
    }
}

}  // namespace skd
