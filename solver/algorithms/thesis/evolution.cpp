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
       "probability that an offspring comes from partially mapped crossover (PMX), rather than a copy of a "
       "parent",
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

Preference Evolution::preference(int index) const {
    const WeightVector weight_vector = search().weight_vector(index, size_);
    if (settings_.scalarisation == Scalarisation::weighted_sum) return Preference(weight_vector);
    const Objectives ideal{search().front().points().front().cost, Duration{}};
    return {weight_vector, ideal};
}

void Evolution::populate(Starter& starter) {
    for (int index = 0; index < size_ && !search().deadline().passed(); ++index)
        population_.push_back(starter.solution_for(preference(index)));
}

Candidate Evolution::offspring(int index, const Solution& own, const Solution& first_parent,
                               const Solution& second_parent) const {
    Random& random = search().random();
    const bool crosses = random.chance(settings_.crossover_rate);
    const Tour tour = crosses ? pmx(first_parent, second_parent, random) : own.giant_tour();
    Solution child = split(search().instance(), tour, preference(index).weight_vector());
    return {std::move(child), own.objectives(), preference(index), index};
}

void Evolution::explore(Candidate& candidate) {
    if (!search().random().chance(settings_.mutation_rate)) return;
    if (settings_.mutation == Mutation::local_search) {
        candidate.solution = local_search_.improve(candidate.solution, *candidate.preference);
        candidate.local_optimum = true;
    } else {
        Tour tour = candidate.solution.giant_tour();
        swap_mutation(tour, search().random());
        candidate.solution = split(search().instance(), tour, candidate.preference->weight_vector());
    }
}

}  // namespace skd
