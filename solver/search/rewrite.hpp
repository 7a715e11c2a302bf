#pragma once

#include <array>
#include <optional>

#include "solver/search/plan.hpp"

namespace skd {

/// What a move makes of one route: the pieces to join, from depot to depot.
template <std::size_t Count>
struct Rewrite {
    int route = 0;
    std::array<Piece, Count> pieces;

    [[nodiscard, gnu::always_inline]] Cost cost(const Instance& instance) const {
        Cost sum = pieces[0].cost();
#pragma GCC unroll 8
        for (std::size_t next = 1; next < Count; ++next) {
            sum += instance.cost(pieces[next - 1].last(), pieces[next].first()) + pieces[next].cost();
        }
        return sum;
    }

    /// Adds the new route's waiting, or returns false if it is infeasible.
    [[gnu::always_inline]] bool add_waiting(const Instance& instance, Duration& sum) const {
        Segment joined = pieces[0].segment();
#pragma GCC unroll 8
        for (std::size_t next = 1; next < Count; ++next) {
            joined = join(instance, joined, pieces[next].segment());
            if (!feasible(instance, joined)) return false;
        }
        sum += waiting(joined.timing);
        return true;
    }

    [[nodiscard]] Change::NewRoute new_route() const {
        Tour customers;
        for (const Piece& piece : pieces) piece.append_customers(customers);
        return {route, std::move(customers)};
    }
};

template <class... Pieces>
[[nodiscard]] Rewrite<sizeof...(Pieces)> rewrite(int route, Pieces... pieces) {
    return {route, {pieces...}};
}

/// The plan's objectives after a move, if it is feasible and `wanted` holds for them. `wanted` also sees a
/// cheap lower bound first, so it must not turn true as a point gets worse.
template <class Wanted, class... Rewrites>
[[nodiscard, gnu::always_inline]] inline std::optional<Objectives> evaluate_move(
    const Plan& plan, const Wanted& wanted, const Rewrites&... rewrites) {
    Objectives after = plan.objectives() - (plan.route(rewrites.route).objectives() + ...);
    after.cost += (rewrites.cost(plan.instance()) + ...);
    if (wanted(after) && (rewrites.add_waiting(plan.instance(), after.waiting) && ...) && wanted(after)) {
        return after;
    }
    return std::nullopt;
}

template <class... Rewrites>
[[nodiscard]] Change change_of(Objectives after, const Rewrites&... rewrites) {
    return {{rewrites.new_route()...}, after};
}

}  // namespace skd
