#pragma once

#include "solver/search/local/neighbours.hpp"
#include "solver/search/local/plan.hpp"
#include "solver/support/deadline.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Which move is made: the best of the first customer that has an improving one, or the best of all.
enum class Strategy : std::uint8_t { first_best, best };

/// Improves the plan until it is a local optimum under the preference, or the deadline passes. It takes the
/// kinds of move in random order, exhausts each, and tries only moves between a customer and its neighbours.
/// It opens no route beyond the fleet. `extra_moves` has a move_bit() for each optional kind to use.
void descend(Plan& plan, const Preference& preference, Neighbours& neighbours, Strategy strategy,
             unsigned extra_moves, Random& random, const Deadline& deadline);

}  // namespace skd
