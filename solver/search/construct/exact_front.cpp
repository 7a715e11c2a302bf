#include "solver/search/construct/exact_front.hpp"

#include "solver/model/segment.hpp"

namespace skd {
namespace {

/// Bit k stands for customer k + 1.
using CustomerSet = unsigned;

/// The non-dominated ways to serve one set of customers.
using Ways = Archive<std::vector<SharedRoute>>;

/// Adds the feasible routes that begin with `tour`, which serves `served` and is summed up in `open`.
void list_routes(const Instance& instance, Tour& tour, CustomerSet served, const Segment& open,
                 std::vector<Ways>& routes) {
    const Segment closed = join(instance, open, visit(instance, depot));
    if (served != 0 && feasible(instance, closed) && !routes[served].covers(closed.objectives())) {
        routes[served].add(closed.objectives(), {make_route(instance, tour)});
    }
    for (Node next = 1; next < instance.nodes(); ++next) {
        const CustomerSet with_next = served | (1U << static_cast<unsigned>(next - 1));
        if (with_next == served) continue;
        const Segment longer = join(instance, open, visit(instance, next));
        if (!feasible(instance, longer)) continue;
        tour.push_back(next);
        list_routes(instance, tour, with_next, longer, routes);
        tour.pop_back();
    }
}

/// Adds to `combined` each of the ways together with each of the single routes.
void add_combinations(const Ways& ways, const Ways& routes, Ways& combined) {
    for (int way = 0; way < ways.size(); ++way) {
        for (int route = 0; route < routes.size(); ++route) {
            const Objectives point = ways.points()[way] + routes.points()[route];
            if (combined.covers(point)) continue;
            std::vector<SharedRoute> longer = ways[way];
            longer.push_back(routes[route].front());
            combined.add(point, std::move(longer));
        }
    }
}

}  // namespace

Archive<Solution> exact_front(const Instance& instance) {
    const CustomerSet everyone = (1U << static_cast<unsigned>(instance.customers())) - 1;
    // Both tables are indexed by CustomerSet.
    std::vector<Ways> routes(everyone + 1);
    Tour tour;
    list_routes(instance, tour, 0, visit(instance, depot), routes);

    std::vector<Ways> ways(everyone + 1);
    ways.front().add({}, {});
    for (int vehicle = 0; vehicle < std::min(instance.max_vehicles(), instance.customers()); ++vehicle) {
        // Downwards, so that the smaller sets are still without this vehicle.
        for (CustomerSet set = everyone; set != 0; --set) {
            for (CustomerSet part = set; part != 0; part = (part - 1) & set)
                add_combinations(ways[set ^ part], routes[part], ways[set]);
        }
    }

    Archive<Solution> front;
    for (int way = 0; way < ways.back().size(); ++way)
        front.add(ways.back().points()[way], Solution(ways.back()[way]));
    return front;
}

}  // namespace skd
