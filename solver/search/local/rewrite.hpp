#pragma once

#include <optional>
#include <tuple>

#include "solver/search/local/plan.hpp"

namespace skd {

/// What a move makes of one route: the pieces to join, from depot to depot. A move is one Rewrite for each
/// route that it changes, so its cost, waiting and feasibility are worked out here and nowhere else.
template <class... Pieces>
struct Rewrite {
    int route = 0;
    std::tuple<Pieces...> pieces;

    template <std::size_t From = 0>
    [[nodiscard, gnu::always_inline]] Cost cost(const Instance& instance) const {
        const auto& piece = std::get<From>(pieces);
        if constexpr (From + 1 == sizeof...(Pieces)) {
            return piece.cost();
        } else {
            return piece.cost() + instance.cost(piece.last(), std::get<From + 1>(pieces).first()) +
                   cost<From + 1>(instance);
        }
    }

    /// Adds the new route's waiting to `sum`, or returns false if the route is infeasible.
    [[gnu::always_inline]] bool add_waiting(const Instance& instance, Duration& sum) const {
        Segment joined = std::get<0>(pieces).segment();
        if (!join_onto<1>(instance, joined)) return false;
        sum += waiting(joined.timing);
        return true;
    }

    [[nodiscard]] Change::NewRoute new_route() const {
        Tour customers;
        std::apply([&](const auto&... each) { (each.append_customers(customers), ...); }, pieces);
        return {route, std::move(customers)};
    }

private:
    template <std::size_t From>
    [[gnu::always_inline]] bool join_onto(const Instance& instance, Segment& joined) const {
        if constexpr (From == sizeof...(Pieces)) {
            return true;
        } else {
            joined = join(instance, joined, std::get<From>(pieces).segment());
            return feasible(instance, joined) && join_onto<From + 1>(instance, joined);
        }
    }
};

/// The route of this index becomes these pieces. None of them may be empty.
template <class... Pieces>
[[nodiscard]] Rewrite<Pieces...> rewrite(int route, Pieces... pieces) {
    return {route, {pieces...}};
}

/// The plan's objectives after a move, if it is feasible and `wanted` holds for them. `wanted` also sees a
/// cheap lower bound first, so it must not turn true as a point gets worse.
template <class Wanted, class... Rewrites>
[[nodiscard, gnu::always_inline]] inline std::optional<Objectives> evaluate_move(
    const Plan& plan, const Wanted& wanted, const Rewrites&... rewrites) {
    Objectives after = plan.objectives() - (plan.route(rewrites.route).objectives() + ...);
    after.cost += (rewrites.cost(plan.instance()) + ...);
    if (!wanted(after)) return std::nullopt;  // even if the new routes never wait
    const bool all_feasible = (rewrites.add_waiting(plan.instance(), after.waiting) && ...);
    if (all_feasible && wanted(after)) return after;
    return std::nullopt;
}

/// The move as Plan::apply() takes it. `after` is what evaluate_move() gave.
template <class... Rewrites>
[[nodiscard]] Change change_of(Objectives after, const Rewrites&... rewrites) {
    return {{rewrites.new_route()...}, after};
}

}  // namespace skd
