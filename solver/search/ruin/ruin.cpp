#include "solver/search/ruin/ruin.hpp"

#include <boost/container/static_vector.hpp>

namespace skd {
namespace {

constexpr int most_strings = 32;
constexpr int most_preserved = 10;

[[gnu::always_inline]] inline bool try_tail_exchange(LinkedRoutes& routes, Slot one, Slot other,
                                                     double waiting_weight, double max_increase) {
    const Subproblem& subproblem = routes.subproblem();
    const Positions& positions = routes.positions();
    const auto is_last = [&](Slot slot) { return subproblem.is_sentinel(positions.next[slot]); };
    const bool same_route = positions.sentinel[one] == positions.sentinel[other];
    const bool both_at_start = subproblem.is_sentinel(one) && subproblem.is_sentinel(other);
    const bool both_at_end = is_last(one) && is_last(other);
    if (same_route || both_at_start || both_at_end || !subproblem.all_routes_whole()) return false;
    const auto change = routes.tail_exchange_change(one, other);
    return change && change->cost.real() + waiting_weight * change->waiting.real() <= max_increase &&
           routes.exchange_tails(one, other);
}

bool try_reversal(LinkedRoutes& routes, Slot one, Slot other, double max_increase) {
    const Subproblem& subproblem = routes.subproblem();
    const Positions& positions = routes.positions();
    if (positions.next[one] == other || positions.next[other] == one) return false;
    const Lane added =
        subproblem.cost(one, other) + subproblem.cost(positions.next[one], positions.next[other]);
    if (added - positions.cost[one] - positions.cost[other] > max_increase) return false;
    routes.reverse_between(one, other);
    return true;
}

/// Takes a string of `length` + `preserved` customers through `customer`, and removes all but `preserved`
/// consecutive ones in its middle. A short route gives what it has.
void remove_string(LinkedRoutes& routes, Slot customer, int length, int preserved, std::vector<Slot>& removed,
                   Random& random) {
    const Positions& positions = routes.positions();
    const auto advance = [&](Slot& slot, const Column& links, int steps) {
        int taken = 0;
        for (; taken < steps && !routes.subproblem().is_sentinel(links[slot]); ++taken) slot = links[slot];
        return taken;
    };
    // The string grows backwards by a random amount, then forwards, and backwards again if the route ended.
    const int others = length + preserved - 1;
    Slot first = customer;
    Slot last = customer;
    int reached = advance(first, positions.previous, random.between(0, others));
    reached += advance(last, positions.next, others - reached);
    reached += advance(first, positions.previous, others - reached);
    if (reached < length) {
        routes.remove(first, last, removed);
        return;
    }

    const int in_front = random.between(1, length - 1);
    Slot front_end = first;
    Slot back_start = last;
    advance(front_end, positions.next, in_front - 1);
    advance(back_start, positions.previous, length - in_front - 1);
    routes.remove(first, front_end, removed);
    if (routes.routed(back_start)) routes.remove(back_start, last, removed);
}

}  // namespace

void rewire(LinkedRoutes& routes, Slot seed, const AdjacencyLists& adjacency, double waiting_weight,
            double max_increase, Random& random) {
    constexpr double cut_rate = 0.05;
    constexpr int tries = 12;
    constexpr std::size_t most_candidates = 20;
    if (const auto spare = random.chance(cut_rate) ? routes.spare_route() : std::nullopt) {
        try_tail_exchange(routes, seed, *spare, waiting_weight, max_increase);
        return;
    }

    const Subproblem& subproblem = routes.subproblem();
    const Positions& positions = routes.positions();
    auto candidates = adjacency.in_space_and_time(subproblem.node(seed));
    candidates = candidates.first(std::min(most_candidates, candidates.size()));
    for (int attempt = 0; attempt < tries; ++attempt) {
        Slot one = seed;
        Slot other = subproblem.slot(random.pick(candidates));
        if (other == Subproblem::outside || other == seed) continue;
        // Either kind of move can join two customers in two ways, which take turns.
        const bool mirrored = attempt % 2 == 1;
        if (subproblem.reversible() && positions.sentinel[one] == positions.sentinel[other]) {
            if (mirrored)
                std::tie(one, other) = std::pair(positions.previous[one], positions.previous[other]);
            if (try_reversal(routes, one, other, max_increase)) return;
        } else {
            if (mirrored) std::swap(one, other);
            if (try_tail_exchange(routes, one, positions.previous[other], waiting_weight, max_increase))
                return;
        }
    }
}

void remove_strings(LinkedRoutes& routes, Slot seed, const AdjacencyLists& adjacency,
                    const RuinSettings& settings, std::vector<Slot>& removed, Random& random) {
    const Subproblem& subproblem = routes.subproblem();
    const int route_count = static_cast<int>(subproblem.subroutes().size());
    const int max_length = std::min(settings.string_length, 1 + subproblem.customers() / route_count);
    // SISR's rule, by which uniform draws of number and length remove `settings.removed` on average.
    const double max_strings = 4.0 * settings.removed / (1 + max_length) - 1;
    const int strings =
        1 + static_cast<int>(random.unit() * std::clamp<double>(max_strings, 1, most_strings));
    const bool one_per_route = strings <= route_count;

    const Node centre = subproblem.node(seed);
    const bool heeds_time = random.chance(settings.timely_rate);
    boost::container::static_vector<Slot, most_strings> ruined;
    for (const Node node : heeds_time ? adjacency.in_space_and_time(centre) : adjacency.in_space(centre)) {
        const Slot customer = subproblem.slot(node);
        if (customer == Subproblem::outside || !routes.routed(customer)) continue;
        const Slot sentinel = routes.positions().sentinel[customer];
        if (one_per_route && std::ranges::find(ruined, sentinel) != ruined.end()) continue;
        ruined.push_back(sentinel);
        const int length = random.between(1, max_length);
        const bool split = length > 1 && random.chance(settings.split_rate);
        const int preserved = split ? random.between(1, most_preserved) : 0;
        remove_string(routes, customer, length, preserved, removed, random);
        if (std::ssize(ruined) == strings) return;
    }
}

}  // namespace skd
