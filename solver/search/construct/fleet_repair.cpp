#include "solver/search/construct/fleet_repair.hpp"

#include <limits>

#include "solver/search/local/first_move.hpp"

namespace skd {
namespace {

struct Insertion {
    Cost added;
    int after_stop = 0;
};

/// Nothing if no position is feasible.
std::optional<Insertion> cheapest_insertion(const Instance& instance, const PlannedRoute& route,
                                            Node customer) {
    const Segment added = visit(instance, customer);
    if (route.segment(0, route.stops()).load + added.load > instance.fleet().capacity) return std::nullopt;
    std::optional<Insertion> best;
    for (int stop = 0; stop + 1 < route.stops(); ++stop) {
        const Segment up_to_customer = join(instance, head(route, stop).segment(), added);
        const Segment whole = join(instance, up_to_customer, tail(route, stop + 1).segment());
        const Cost extra = whole.cost - route.objectives().cost;
        if (feasible(instance, whole) && (!best || extra < best->added)) best = {extra, stop};
    }
    return best;
}

Tour with_customer(const PlannedRoute& route, Insertion insertion, Node customer) {
    Tour tour(route.customers().begin(), route.customers().end());
    tour.insert(tour.begin() + insertion.after_stop, customer);
    return tour;
}

/// The route with `customer` in it and without `ejected`, which is a part of it.
std::optional<Tour> exchanged(const Instance& instance, std::span<const Node> route,
                              std::span<const Node> ejected, Node customer) {
    Tour rest(route.begin(), ejected.begin());
    rest.insert(rest.end(), ejected.end(), route.end());
    const PlannedRoute shorter(instance, rest);
    const auto insertion = cheapest_insertion(instance, shorter, customer);
    return insertion ? std::optional(with_customer(shorter, *insertion, customer)) : std::nullopt;
}

}  // namespace

FleetRepair::FleetRepair(const Instance& instance, const Solution& solution)
    : plan_(instance, solution), penalties_(instance.nodes()) {}

std::optional<Solution> FleetRepair::run(int max_ejections, Random& random, const Deadline& deadline) {
    while (!pool_.empty() || plan_.vehicles() > plan_.instance().max_vehicles()) {
        if (max_ejections == 0 || deadline.passed()) return std::nullopt;
        if (pool_.empty()) remove_shortest_route();
        const Node customer = pool_.back();
        pool_.pop_back();
        if (insert(customer)) continue;
        --max_ejections;
        ++penalties_[customer];
        insert_by_ejection(customer, random);
        perturb(random);
    }
    return plan_.solution();
}

void FleetRepair::remove_shortest_route() {
    int shortest = plan_.empty_route();
    for (int index = 0; index < plan_.routes(); ++index) {
        const PlannedRoute& route = plan_.route(index);
        if (route.empty()) continue;
        if (plan_.route(shortest).empty() || route.stops() < plan_.route(shortest).stops()) shortest = index;
    }
    pool_.assign(plan_.route(shortest).customers().begin(), plan_.route(shortest).customers().end());
    replace_route(shortest, {});
}

bool FleetRepair::insert(Node customer) {
    std::optional<Insertion> best;
    int best_route = 0;
    for (int index = 0; index < plan_.routes(); ++index) {
        if (plan_.route(index).empty() && !plan_.has_spare_vehicle()) continue;
        const auto insertion = cheapest_insertion(plan_.instance(), plan_.route(index), customer);
        if (!insertion || (best && best->added <= insertion->added)) continue;
        best = insertion;
        best_route = index;
    }
    if (best) replace_route(best_route, with_customer(plan_.route(best_route), *best, customer));
    return best.has_value();
}

/// Ejects the consecutive customers with the least sum of penalties that make room for this one.
void FleetRepair::insert_by_ejection(Node customer, Random& random) {
    constexpr int most_ejected = 3;
    constexpr int most_positions_tried = 200;
    int least_penalty = std::numeric_limits<int>::max();
    Change::NewRoute best;
    Tour ejected;
    std::vector<Node> firsts = plan_.giant_tour();
    random.keep_sample(firsts, most_positions_tried);
    for (const Node first : firsts) {
        const Position position = plan_.position(first);
        const auto route = plan_.route(position.route).customers();
        const auto onwards = route.subspan(position.stop - 1);
        int penalty = 0;
        for (int length = 1; length <= most_ejected && length <= std::ssize(onwards); ++length) {
            penalty += 1 + penalties_[onwards[length - 1]];
            if (penalty >= least_penalty) break;
            if (auto tour = exchanged(plan_.instance(), route, onwards.first(length), customer)) {
                least_penalty = penalty;
                best = {position.route, std::move(*tour)};
                ejected.assign(onwards.begin(), onwards.begin() + length);
            }
        }
    }
    if (ejected.empty()) {
        pool_.insert(pool_.begin(), customer);
        return;
    }
    replace_route(best.index, std::move(best.customers));
    pool_.insert(pool_.end(), ejected.begin(), ejected.end());
}

/// Random moves shift the slack about. Most must shorten the routes, which makes more of it.
void FleetRepair::perturb(Random& random) {
    constexpr int tries = 500;
    constexpr double share_at_any_cost = 0.05;
    const std::vector<Node> routed = plan_.giant_tour();
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Node customer = random.pick(routed);
        const Node other = random.pick(routed);
        if (customer == other) continue;
        const bool any = random.chance(share_at_any_cost);
        FirstMove move(plan_, [&](Objectives after) { return any || after.cost < plan_.objectives().cost; });
        with_move_kind(random.below(thesis_move_kinds), [&]<class Kind>(Kind) {
            Kind::towards(plan_, plan_.position(customer), plan_.position(other), move);
        });
        if (move.found()) plan_.apply(*move.found());
    }
}

void FleetRepair::replace_route(int index, Tour customers) {
    const Objectives after = plan_.objectives() - plan_.route(index).objectives() +
                             round_trip(plan_.instance(), customers).objectives();
    plan_.apply({{{index, std::move(customers)}}, after});
}

}  // namespace skd
