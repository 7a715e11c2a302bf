#pragma once

#include "solver/search/ruin/linked_routes.hpp"
#include "solver/search/ruin/near_lists.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Moves long runs of customers at once, which reinsertion cannot: cuts the seed's route in two, or joins the
/// seed to a near customer by an exchange of tails or a reversal. Makes the first of a few random tries that
/// adds at most `allowance` to cost + `waiting_weight` x waiting.
void rewire(LinkedRoutes& rings, Slot seed, const NearLists& near, double waiting_weight, double allowance,
            Random& random);

}  // namespace skd
