#pragma once

#include <boost/container/static_vector.hpp>

#include "move_headers.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// The kinds of move, one per file of moves/. Each has a `towards(plan, customer, neighbour, consider)`,
/// which calls `consider` with the rewrites of each of its moves that involve those two customers.
/// docs/architecture.md says how to add one.
using MoveKinds = std::tuple<Relocate, Swap, TwoOptStar, OrOpt, TwoOpt>;

inline constexpr int move_kind_count = std::tuple_size_v<MoveKinds>;
/// These first kinds are always used. Each later one has a parameter, which sets its bit in `extra_moves`.
inline constexpr int thesis_move_kinds = 3;

[[nodiscard]] constexpr unsigned move_bit(int kind) { return 1U << static_cast<unsigned>(kind); }

/// The indices of the kinds that are in use, in random order.
[[nodiscard]] inline auto shuffled_move_kinds(unsigned extra_moves, Random& random) {
    boost::container::static_vector<int, move_kind_count> order;
    for (int kind = 0; kind < move_kind_count; ++kind) {
        if (kind < thesis_move_kinds || (extra_moves & move_bit(kind)) != 0) order.push_back(kind);
    }
    random.shuffle(order);
    return order;
}

/// Calls `use` with an object of the `index`-th kind.
template <class Use>
void with_move_kind(int index, Use use) {
    std::apply([&](auto... kinds) { ((index-- == 0 ? use(kinds) : void()), ...); }, MoveKinds{});
}

/// As Kind::towards, in a scan of all pairs of customers. A kind that would meet a move at several pairs
/// can have a `towards_once` that leaves out the repeats.
template <class Kind, class Consider>
void moves_towards_once(const Plan& plan, Position customer, Position neighbour, Consider& consider) {
    if constexpr (requires { Kind::towards_once(plan, customer, neighbour, consider); }) {
        Kind::towards_once(plan, customer, neighbour, consider);
    } else {
        Kind::towards(plan, customer, neighbour, consider);
    }
}

/// Shows `consider` the moves that open a route, if the kind has any and the fleet has a spare vehicle.
template <class Kind, class Consider>
void moves_opening_a_route(const Plan& plan, Position customer, Consider& consider) {
    if constexpr (requires { Kind::opening_a_route(plan, customer, consider); }) {
        if (plan.has_spare_vehicle()) Kind::opening_a_route(plan, customer, consider);
    }
}

}  // namespace skd
