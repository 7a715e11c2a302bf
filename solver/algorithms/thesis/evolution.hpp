#pragma once

#include "solver/algorithms/thesis/unified_loop.hpp"
#include "solver/algorithms/thesis/weighted_search.hpp"

namespace skd {

enum class Scalarisation : std::uint8_t { weighted_sum, tchebycheff };
enum class Mutation : std::uint8_t { local_search, swap };

struct VariationSettings {
    Scalarisation scalarisation{};
    double crossover_rate = 0;
    double mutation_rate = 0;
    Mutation mutation{};
};

/// The entry of an Evolution lists it before the local search's.
extern const Section<VariationSettings> variation_section;

/// What the evolutionary algorithms share: a cycle is one generation, in which each offspring comes from
/// PMX, Split and a mutation under one of `size` spread weights.
class Evolution : public UnifiedLoop {
protected:
    Evolution(Search& search, int size);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Preference preference(int weight) const;
    /// A starting solution for each weight, or for fewer once the deadline has passed.
    [[nodiscard]] std::vector<Solution> first_generation(Starter& starter) const;
    /// A child of the two parents or, without crossover, a copy of `own`. Its slot is `weight`.
    [[nodiscard]] Candidate offspring(int weight, const Solution& own, const Solution& first_parent,
                                      const Solution& second_parent) const;

private:
    void explore(Candidate& candidate) final;

    int size_;
    VariationSettings settings_;
    WeightedSearch local_search_;
};

}  // namespace skd
