#include "solver/neuopt/search/cycle.hpp"

#include <algorithm>

namespace skd::neuopt {

Cycle::Cycle(const Problem& problem, std::vector<Stop> order)
    : problem_(&problem), size_(problem.size()), visits_((2 * size_) + 1), places_(size_) {
    std::rotate(order.begin(), std::find(order.begin(), order.end(), 0), order.end());
    order.push_back(0);
    for (Place place = 0; place < size_; ++place) {
        places_[order[place]] = place;
        visits_[place] = {.stop = order[place], .edge = problem.cost(order[place], order[place + 1])};
        visits_[place + size_] = visits_[place];
        cost_ += edge(place);
    }
    if (problem.kind() == Kind::cvrp) add_up_loads();
}

void Cycle::add_up_loads() {
    const Place end = 2 * size_;
    for (Place place = 1; place <= end; ++place) {
        const Visit& before = visits_[place - 1];
        Visit& visit = visits_[place];
        const bool ends_route = problem_->is_copy(visit.stop);
        visit.last_depot = ends_route ? place : before.last_depot;
        visit.demand_so_far = before.demand_so_far + problem_->demand(visit.stop);
        visit.overload_so_far = before.overload_so_far;
        if (ends_route) visit.overload_so_far += excess(load_so_far(place - 1), problem_->capacity());
    }
    for (Place place = end; place >= 0; --place) {
        visits_[place].next_depot = problem_->is_copy(stop(place)) ? place : visits_[place + 1].next_depot;
    }
    overload_ = visits_[size_].overload_so_far;
}

std::vector<Stop> Cycle::order(Place first) const {
    std::vector<Stop> stops(size_);
    for (int rank = 0; rank < size_; ++rank) stops[rank] = stop(first + rank);
    return stops;
}

std::vector<Tour> Cycle::routes() const {
    std::vector<Tour> routes;
    for (const Stop stop : order()) {
        const Node node = problem_->node(stop);
        if (node == depot) {
            routes.emplace_back();
        } else {
            routes.back().push_back(node);
        }
    }
    return routes;
}

std::optional<Cycle> cycle_of(const Problem& problem, const Solution& solution) {
    const int depots = std::max(1, problem.copies());
    if (solution.vehicles() > depots) return std::nullopt;
    std::vector<Stop> order;
    for (Stop copy = 0; copy < depots; ++copy) {
        order.push_back(copy);
        if (copy >= solution.vehicles()) continue;
        for (const Node customer : solution.routes()[copy]->customers) order.push_back(customer + depots - 1);
    }
    return Cycle(problem, std::move(order));
}

}  // namespace skd::neuopt
