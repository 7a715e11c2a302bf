#include "solver/search/local/plan.hpp"

#include <cassert>

namespace skd {

Plan::Plan(const Instance& instance, const Solution& solution)
    : instance_(&instance), originals_(solution.routes()), positions_(instance.nodes()) {
    routes_.reserve(solution.routes().size() + 1);
    for (const SharedRoute& route : solution.routes()) add_route(route->customers);
    keep_an_empty_route();
}

void Plan::apply(const Change& change) {
    ++revision_;
    for (const auto& [index, customers] : change.routes) {
        assert(feasible(*instance_, round_trip(*instance_, customers)));
        objectives_ -= routes_[index].objectives();
        vehicles_ += static_cast<int>(routes_[index].empty()) - static_cast<int>(customers.empty());
        routes_[index] = PlannedRoute(*instance_, customers);
        objectives_ += routes_[index].objectives();
        last_changes_[index] = revision_;
        record_positions(index);
    }
    assert(objectives_ == change.objectives);
    if (!routes_[empty_route_].empty()) keep_an_empty_route();
}

Tour Plan::giant_tour() const {
    Tour tour;
    tour.reserve(instance_->customers());
    for (const PlannedRoute& route : routes_)
        tour.insert(tour.end(), route.customers().begin(), route.customers().end());
    return tour;
}

Solution Plan::solution_after(const Change& change) const {
    std::vector<SharedRoute> kept;
    kept.reserve(routes_.size());
    for (int index = 0; index < routes(); ++index) {
        const auto changed = std::ranges::find(change.routes, index, &Change::NewRoute::index);
        const bool untouched = changed == change.routes.end();
        const std::span<const Node> customers = untouched ? routes_[index].customers() : changed->customers;
        if (customers.empty()) continue;
        const bool original = untouched && last_changes_[index] == 0 && index < std::ssize(originals_);
        kept.push_back(original ? originals_[index]
                                : make_route(*instance_, {customers.begin(), customers.end()}));
    }
    return Solution(std::move(kept));
}

void Plan::add_route(std::span<const Node> customers) {
    objectives_ += routes_.emplace_back(*instance_, customers).objectives();
    if (!customers.empty()) ++vehicles_;
    last_changes_.push_back(revision_);
    record_positions(routes() - 1);
}

void Plan::record_positions(int route) {
    for (int stop = 1; stop + 1 < routes_[route].stops(); ++stop)
        positions_[routes_[route][stop]] = {route, stop};
}

void Plan::keep_an_empty_route() {
    const auto found = std::ranges::find_if(routes_, &PlannedRoute::empty);
    empty_route_ = static_cast<int>(found - routes_.begin());
    if (found == routes_.end()) add_route({});
}

}  // namespace skd
