#pragma once

#include <tuple>

#include "solver/search/moves/relocate.hpp"
#include "solver/search/moves/swap.hpp"
#include "solver/search/moves/two_opt_star.hpp"

namespace skd {

/// The kinds of move that local searches use. A kind calls `consider` with the rewrites of each of its moves.
using MoveKinds = std::tuple<Relocate, Swap, TwoOptStar>;

inline constexpr int move_kind_count = std::tuple_size_v<MoveKinds>;

/// Calls `use` with an object of the `index`-th kind.
template <class Use>
void with_move_kind(int index, Use use) {
    std::apply([&](auto... kinds) { ((index-- == 0 ? use(kinds) : void()), ...); }, MoveKinds{});
}

}  // namespace skd
