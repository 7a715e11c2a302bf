#include "solver/model/solution.hpp"

#include <cassert>

#include "solver/model/segment.hpp"
#include "solver/support/hash.hpp"

namespace skd {
namespace {

std::vector<SharedRoute> make_routes(const Instance& instance, std::vector<Tour> tours) {
    std::vector<SharedRoute> routes;
    routes.reserve(tours.size());
    for (Tour& tour : tours) {
        if (!tour.empty()) routes.push_back(make_route(instance, std::move(tour)));
    }
    return routes;
}

}  // namespace

SharedRoute make_route(const Instance& instance, Tour customers) {
    const Segment whole = round_trip(instance, customers);
    assert(feasible(instance, whole));
    Hash key;
    for (const Node customer : customers) key.add(customer);
    return std::make_shared<const Route>(Route{std::move(customers), whole.objectives(), key.value()});
}

Solution::Solution(std::vector<SharedRoute> routes) : routes_(std::move(routes)) {
    for (const SharedRoute& route : routes_) objectives_ += route->objectives;
}

Solution::Solution(const Instance& instance, std::vector<Tour> tours)
    : Solution(make_routes(instance, std::move(tours))) {}

Tour Solution::giant_tour() const {
    Tour tour;
    for (const SharedRoute& route : routes_) {
        tour.insert(tour.end(), route->customers.begin(), route->customers.end());
    }
    return tour;
}

Front in_units(std::span<const Objectives> points, const Conventions& conventions) {
    Front front;
    front.reserve(points.size());
    for (const Objectives point : points) front.push_back(in_units(point, conventions));
    return front;
}

}  // namespace skd
