#include "solver/model/checker.hpp"

#include <algorithm>
#include <utility>

#include "solver/model/segment.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

using Violation = std::optional<std::string>;

std::string site_name(const Instance& instance, Node customer) {
    if (customer == depot) return "the depot";
    const std::string label = instance.label(customer);
    return label == std::to_string(customer) ? "customer " + label
                                             : fmt::format("customer {} ('{}')", customer, label);
}

Violation coverage_violation(const Instance& instance, const std::vector<Tour>& routes) {
    std::vector<int> route_of(instance.nodes(), 0);
    int number = 0;
    for (const Tour& route : routes) {
        ++number;
        for (const Node customer : route) {
            if (customer < 1 || customer > instance.customers()) {
                return fmt::format("route {} visits {}, but customers are 1 to {} and the depot is left out",
                                   number, customer, instance.customers());
            }
            if (const int earlier = std::exchange(route_of[customer], number); earlier != 0) {
                return fmt::format("{} is served twice, by routes {} and {}", site_name(instance, customer),
                                   earlier, number);
            }
        }
    }
    const auto missed = std::find(route_of.begin() + 1, route_of.end(), 0);
    if (missed == route_of.end()) return std::nullopt;
    return fmt::format("{} is not served; the routes miss {} of the {} customers",
                       site_name(instance, static_cast<Node>(missed - route_of.begin())),
                       std::count(missed, route_of.end(), 0), instance.customers());
}

Violation route_violation(const Instance& instance, const Tour& route) {
    const auto shown = [&](auto quantity) { return instance.conventions().in_units(quantity); };
    Segment driven = visit(instance, depot);
    for (std::size_t stop = 0; stop <= route.size(); ++stop) {
        const Node next = stop < route.size() ? route[stop] : depot;
        if (!instance.has_road(driven.last, next)) {
            return fmt::format("drives from {} to {}, where there is no road",
                               site_name(instance, driven.last), site_name(instance, next));
        }
        const Duration arrival = driven.timing.earliest_end + instance.travel(driven.last, next);
        driven = join(instance, driven, visit(instance, next));
        if (arrival > instance.site(next).due) {
            return fmt::format("reaches {} at {} at the earliest, after it closes at {}",
                               site_name(instance, next), shown(arrival), shown(instance.site(next).due));
        }
    }
    if (driven.load > instance.fleet().capacity) {
        return fmt::format("carries {}, over the capacity of {}", shown(driven.load),
                           shown(instance.fleet().capacity));
    }
    if (driven.timing.busy > instance.fleet().max_route_time) {
        return fmt::format("takes {} in travel and service, over the limit of {}", shown(driven.timing.busy),
                           shown(instance.fleet().max_route_time));
    }
    return std::nullopt;
}

}  // namespace

Violation first_violation(const Instance& instance, const std::vector<Tour>& routes) {
    if (auto violation = coverage_violation(instance, routes)) return violation;
    int vehicles = 0;
    for (std::size_t index = 0; index < routes.size(); ++index) {
        if (routes[index].empty()) continue;
        ++vehicles;
        if (const auto violation = route_violation(instance, routes[index])) {
            return fmt::format("route {} {}", index + 1, *violation);
        }
    }
    if (vehicles <= instance.max_vehicles()) return std::nullopt;
    return fmt::format("the routes need {} vehicles, and the fleet has {}", vehicles,
                       instance.max_vehicles());
}

Solution checked_solution(const Instance& instance, std::vector<Tour> routes, const std::string& source) {
    if (const auto violation = first_violation(instance, routes)) {
        fail(Fault::bad_input, "{}: {}", source, *violation);
    }
    return {instance, std::move(routes)};
}

}  // namespace skd
