// The first half of a move, after SISR: Slack Induction by String Removals (Christiaens and Vanden Berghe,
// 2020). recreate.hpp has the second half.
#pragma once

#include "solver/search/ruin/adjacency_lists.hpp"
#include "solver/search/ruin/linked_routes.hpp"
#include "solver/support/cpu.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// The parameters of one ruin-and-recreate move. Each member is described in docs/parameters.md.
struct RuinSettings {
    int removed = 0;
    int string_length = 0;
    double split_rate = 0;
    double timely_rate = 0;
    double rewire_rate = 0;
    double opening_rate = 0;
    double blink_rate = 0;
    double discount_rate = 0;
    VectorCode vector_code{};
};

/// Moves many consecutive customers at once, which reinsertion cannot: it cuts the seed customer's route in
/// two, or joins the seed to an adjacent customer by 2-opt* or 2-opt. It makes the first of a few random
/// tries that adds at most `max_increase` to cost + `waiting_weight` x waiting, if there is one.
void rewire(LinkedRoutes& routes, Slot seed, const AdjacencyLists& adjacency, double waiting_weight,
            double max_increase, Random& random);

/// Takes strings, which are consecutive customers, out of a few routes near the seed customer, and appends
/// them to `removed`.
void remove_strings(LinkedRoutes& routes, Slot seed, const AdjacencyLists& adjacency,
                    const RuinSettings& settings, std::vector<Slot>& removed, Random& random);

}  // namespace skd
