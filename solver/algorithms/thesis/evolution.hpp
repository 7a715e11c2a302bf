#pragma once

#include "solver/algorithms/thesis/unified_loop.hpp"
#include "solver/algorithms/thesis/weighted_search.hpp"

namespace skd {

enum class Scalarisation : std::uint8_t { weighted_sum, tchebycheff };
enum class Mutation : std::uint8_t { local_search, swap };

/// Each row in evolution.cpp describes its member.
struct VariationSettings {
    Scalarisation scalarisation{};
    double crossover_rate = 0;
    double mutation_rate = 0;
    Mutation mutation{};
};

/// The AlgorithmEntry of an Evolution must list it before local_search_section.
extern const Section<VariationSettings> variation_section;

/// The base of the evolutionary algorithms. A cycle is one generation of `size` offspring. Each comes from
/// partially mapped crossover, Split and a mutation, under one of `size` uniform weight vectors. A derived
/// class selects the parents and updates the population.
class Evolution : public UnifiedLoop {
protected:
    Evolution(Search& search, int size);

    [[nodiscard]] int size() const { return size_; }
    /// The scalarising function of the `index`-th weight vector.
    [[nodiscard]] Preference preference(int index) const;
    /// It begins with one solution per weight vector, in their order.
    [[nodiscard]] std::vector<Solution>& population() { return population_; }
    /// A child of the two parents or, without crossover, a copy of `own`. It is split under the `index`-th
    /// weight vector, and its source is `index`.
    [[nodiscard]] Candidate offspring(int index, const Solution& own, const Solution& first_parent,
                                      const Solution& second_parent) const;

private:
    void populate(Starter& starter) final;
    void explore(Candidate& candidate) final;

    int size_;
    VariationSettings settings_;
    WeightedSearch local_search_;
    std::vector<Solution> population_;
};

}  // namespace skd
