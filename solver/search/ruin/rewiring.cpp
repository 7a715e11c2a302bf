#include "solver/search/ruin/rewiring.hpp"

namespace skd {
namespace {

bool try_tail_exchange(LinkedRoutes& rings, Slot one, Slot other, double waiting_weight, double allowance) {
    const Subproblem& subproblem = rings.subproblem();
    const Positions& positions = rings.positions();
    const bool both_at_start = subproblem.is_anchor(one) && subproblem.is_anchor(other);
    const bool both_at_end =
        subproblem.is_anchor(positions.next[one]) && subproblem.is_anchor(positions.next[other]);
    if (positions.anchor[one] == positions.anchor[other] || both_at_start || both_at_end ||
        !subproblem.all_routes_whole()) {
        return false;
    }
    const auto change = rings.tail_exchange_change(one, other);
    return change && change->cost.real() + waiting_weight * change->waiting.real() <= allowance &&
           rings.exchange_tails(one, other);
}

bool try_reversal(LinkedRoutes& rings, Slot one, Slot other, double allowance) {
    const Subproblem& subproblem = rings.subproblem();
    const Positions& positions = rings.positions();
    if (positions.next[one] == other || positions.next[other] == one) return false;
    const Lane added =
        subproblem.cost(one, other) + subproblem.cost(positions.next[one], positions.next[other]);
    if (added - positions.cost[one] - positions.cost[other] > allowance) return false;
    rings.reverse_between(one, other);
    return true;
}

}  // namespace

void rewire(LinkedRoutes& rings, Slot seed, const NearLists& near, double waiting_weight, double allowance,
            Random& random) {
    constexpr double cut_rate = 0.05;
    constexpr int tries = 12;
    constexpr std::size_t reach = 20;
    if (const auto spare = random.chance(cut_rate) ? rings.spare_route() : std::nullopt) {
        try_tail_exchange(rings, seed, *spare, waiting_weight, allowance);
        return;
    }

    const Subproblem& subproblem = rings.subproblem();
    const Positions& positions = rings.positions();
    auto candidates = near.in_space_and_time(subproblem.node(seed));
    candidates = candidates.first(std::min(reach, candidates.size()));
    for (int attempt = 0; attempt < tries; ++attempt) {
        Slot other = subproblem.slot(random.pick(candidates));
        if (other == Subproblem::outside || other == seed) continue;
        Slot one = seed;
        const bool mirrored = attempt % 2 == 1;
        if (subproblem.reversible() && positions.anchor[one] == positions.anchor[other]) {
            if (try_reversal(rings, mirrored ? positions.previous[one] : one,
                             mirrored ? positions.previous[other] : other, allowance))
                return;
        } else {
            if (mirrored) std::swap(one, other);
            if (try_tail_exchange(rings, one, positions.previous[other], waiting_weight, allowance)) return;
        }
    }
}

}  // namespace skd
