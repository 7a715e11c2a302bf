#pragma once

#include "solver/model/quantity.hpp"
#include "solver/pareto/archive.hpp"

namespace skd {

/// What is minimised. Both parts add up over routes. Ordered by cost, then waiting.
struct Objectives {
    Cost cost;
    Duration waiting;

    constexpr Objectives& operator+=(Objectives other) { return *this = *this + other; }
    constexpr Objectives& operator-=(Objectives other) { return *this = *this - other; }
    friend constexpr Objectives operator+(Objectives a, Objectives b) {
        return {a.cost + b.cost, a.waiting + b.waiting};
    }
    friend constexpr Objectives operator-(Objectives a, Objectives b) {
        return {a.cost - b.cost, a.waiting - b.waiting};
    }
    friend constexpr auto operator<=>(const Objectives&, const Objectives&) = default;
};

/// Whether `a` is no worse than `b` in either objective.
[[nodiscard]] constexpr bool weakly_dominates(Objectives a, Objectives b) {
    return a.cost <= b.cost && a.waiting <= b.waiting;
}

/// Whether it is also better in one.
[[nodiscard]] constexpr bool dominates(Objectives a, Objectives b) {
    return weakly_dominates(a, b) && a != b;
}

/// Items by their non-dominated objectives.
template <class Item>
using Archive = ParetoArchive<Objectives, Item>;

}  // namespace skd
