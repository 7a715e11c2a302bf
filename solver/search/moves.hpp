#pragma once

#include <array>
#include <numeric>
#include <tuple>

#include "solver/model/random.hpp"
#include "solver/search/moves/relocate.hpp"
#include "solver/search/moves/swap.hpp"
#include "solver/search/moves/two_opt_star.hpp"

namespace skd {

/// The kinds of move that local searches use. A kind calls `consider` with the rewrites of each of its moves.
/// `towards_once` leaves out those that a scan of all pairs of customers also meets at another pair.
using MoveKinds = std::tuple<Relocate, Swap, TwoOptStar>;

inline constexpr int move_kind_count = std::tuple_size_v<MoveKinds>;

[[nodiscard]] inline std::array<int, move_kind_count> shuffled_move_kinds(Random& random) {
    std::array<int, move_kind_count> order{};
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return order;
}

/// Calls `use` with an object of the `index`-th kind.
template <class Use>
void with_move_kind(int index, Use use) {
    std::apply([&](auto... kinds) { ((index-- == 0 ? use(kinds) : void()), ...); }, MoveKinds{});
}

}  // namespace skd
