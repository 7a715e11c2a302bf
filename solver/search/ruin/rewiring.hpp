#pragma once

#include "solver/search/ruin/near_lists.hpp"
#include "solver/search/ruin/rings.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Moves long runs of customers at once, which reinsertion cannot: cuts the seed's route in two, or joins the
/// seed to a near customer by an exchange of tails or a reversal. Makes the first of a few random tries that
/// adds at most `allowance` to cost + `waiting_price` x waiting.
void rewire(Rings& rings, Slot seed, const NearLists& near, double waiting_price, double allowance,
            Random& random);

}  // namespace skd
