#pragma once

#include "solver/search/local/neighbours.hpp"
#include "solver/search/local/plan.hpp"
#include "solver/search/preference.hpp"
#include "solver/support/deadline.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// Which move is made: the best of the first customer that has an improving one, or the best of all.
enum class Strategy : std::uint8_t { first_best, best };

/// Exhausts each kind of move, in random order, until none improves the plan or the deadline passes.
/// It opens no route beyond the fleet.
void descend(Plan& plan, const Preference& preference, Neighbours& neighbours, Strategy strategy,
             unsigned extra_moves, Random& random, const Deadline& deadline);

}  // namespace skd
