#include "tests/helpers/plain_evaluation.hpp"

#include <algorithm>

namespace skd::test {

std::optional<Objectives> plain_objectives(const Instance& instance, const Tour& tour) {
    Tour stops = tour;
    stops.push_back(depot);
    Cost cost;
    Load load;
    Duration waited;
    Duration clock = instance.site(depot).ready;
    Duration possible_delay = unlimited_time;
    Node here = depot;
    for (const Node there : stops) {
        const Site& site = instance.site(there);
        const Duration arrival = clock + instance.travel(here, there);
        const Duration start = std::max(arrival, site.ready);
        if (start > site.due) return std::nullopt;
        cost += instance.cost(here, there);
        load += site.demand;
        waited += start - arrival;
        possible_delay = std::min(possible_delay, waited + site.due - start);
        clock = start + site.service;
        here = there;
    }
    const Duration busy = clock - instance.site(depot).ready - waited;
    if (load > instance.fleet().capacity || busy > instance.fleet().max_route_time) return std::nullopt;
    return Objectives{cost, std::max(Duration{}, waited - possible_delay)};
}

std::optional<Objectives> plain_objectives(const Instance& instance, const std::vector<Tour>& tours) {
    Objectives total;
    Tour served;
    for (const Tour& tour : tours) {
        const auto objectives = plain_objectives(instance, tour);
        if (!objectives) return std::nullopt;
        total += *objectives;
        served.insert(served.end(), tour.begin(), tour.end());
    }
    std::sort(served.begin(), served.end());
    return served == instance.customer_list() ? std::optional(total) : std::nullopt;
}

std::optional<Objectives> plain_objectives(const Instance& instance, const Solution& solution) {
    std::vector<Tour> tours;
    tours.reserve(solution.routes().size());
    for (const SharedRoute& route : solution.routes()) tours.push_back(route->customers);
    return plain_objectives(instance, tours);
}

}  // namespace skd::test
