#include "solver/neuopt/search/problem.hpp"

#include <algorithm>
#include <cmath>

#include "solver/support/errors.hpp"

namespace skd::neuopt {
namespace {

Load total_demand(const Instance& instance) {
    Load total;
    for (Node node = 1; node < instance.nodes(); ++node) total += instance.site(node).demand;
    return total;
}

std::vector<std::vector<Stop>> first_fit_routes(const std::vector<Load>& demands, Stop first, Load capacity) {
    std::vector<std::vector<Stop>> routes;
    std::vector<Load> loads;
    for (Stop stop = first; stop < std::ssize(demands); ++stop) {
        const auto fits = [&](Load load) { return load + demands[stop] <= capacity; };
        const auto route = std::find_if(loads.begin(), loads.end(), fits) - loads.begin();
        if (route == std::ssize(loads)) {
            routes.emplace_back();
            loads.emplace_back();
        }
        routes[route].push_back(stop);
        loads[route] += demands[stop];
    }
    return routes;
}

int copies_for(const Instance& instance, Depots rule, int routes) {
    if (kind_of(instance) == Kind::tsp) return 0;
    std::vector<Load> demands;
    for (const Node customer : instance.customer_list()) demands.push_back(instance.site(customer).demand);
    const Load capacity = instance.fleet().capacity;
    const int wanted =
        depot_copies(rule, instance.customers(), total_demand(instance).real() / capacity.real());
    const int needed = std::max(routes, static_cast<int>(first_fit_routes(demands, 0, capacity).size()));
    return std::min(std::max(wanted, needed), instance.fleet().max_vehicles.value_or(wanted + needed));
}

}  // namespace

Kind kind_of(const Instance& instance) {
    return instance.fleet().max_vehicles == 1 || total_demand(instance) == Load{} ? Kind::tsp : Kind::cvrp;
}

int depot_copies(Depots rule, int customers, double loads) {
    const int few = static_cast<int>(std::ceil(loads)) + 2;
    return rule == Depots::few ? few : std::max(few, customers <= 20 ? 10 : 20);
}

Problem::Problem(const Instance& instance, Depots rule, int routes)
    : Problem(instance, copies_for(instance, rule, routes)) {}

Problem::Problem(const Instance& instance, int copies)
    : copies_(copies),
      size_(instance.customers() + std::max(1, copies)),
      capacity_(instance.fleet().capacity),
      near_(size_) {
    for (Stop from = 0; from < size_; ++from) {
        demands_.push_back(instance.site(node(from)).demand);
        positions_.push_back(instance.site(node(from)).location);
        for (Stop to = 0; to < size_; ++to) {
            const Cost cost = node(from) == node(to) ? Cost{} : instance.cost(node(from), node(to));
            costs_.push_back(static_cast<std::int32_t>(cost.steps()));
        }
    }
    if (kind() == Kind::cvrp) {
        per_vehicle_ = static_cast<float>(1 / capacity_.real());
        per_mean_demand_ = static_cast<float>(instance.customers() / total_demand(instance).real());
    }
    find_neighbours();
    fit_into_unit_square();
    for (Stop stop = copies_; stop < size_; ++stop) {
        haulage_ +=
            2 * in_spacings(cost(0, stop)) * in_vehicles(demand(stop)) / static_cast<float>(customers());
    }
}

void Problem::find_neighbours() {
    constexpr int near_customers = 12;
    constexpr int spacing_neighbours = 6;
    double spacings = 0;
    int counted = 0;
    for (Stop stop = 0; stop < size_; ++stop) {
        const auto nearer = [&](Stop a, Stop b) {
            return std::pair(cost(stop, a), a) < std::pair(cost(stop, b), b);
        };
        std::vector<Stop>& near = near_[stop];
        for (Stop other = copies_; other < size_; ++other) {
            if (other != stop) near.push_back(other);
        }
        const auto kept = std::min<std::ptrdiff_t>(std::ssize(near), is_copy(stop) ? size_ : near_customers);
        std::partial_sort(near.begin(), near.begin() + kept, near.end(), nearer);
        near.resize(kept);
        for (int rank = 0; !is_copy(stop) && rank < std::min<std::ptrdiff_t>(kept, spacing_neighbours);
             ++rank) {
            spacings += cost(stop, near[rank]).real();
            ++counted;
        }
        for (Stop copy = 0; copy < copies_; ++copy) {
            if (copy != stop) near.insert(std::upper_bound(near.begin(), near.end(), copy, nearer), copy);
        }
    }
    if (spacings > 0) per_spacing_ = static_cast<float>(counted / spacings);
}

void Problem::fit_into_unit_square() {
    Location low = positions_.front();
    for (const Location& place : positions_) low = {std::min(low.x, place.x), std::min(low.y, place.y)};
    double side = 0;
    for (const Location& place : positions_) side = std::max({side, place.x - low.x, place.y - low.y});
    if (side == 0) return;
    for (Location& place : positions_) place = {(place.x - low.x) / side, (place.y - low.y) / side};

    double sides = 0;
    Cost steps;
    for (Stop stop = 1; stop < size_; ++stop) {
        sides += std::hypot(positions_[stop].x - positions_[0].x, positions_[stop].y - positions_[0].y);
        steps += cost(0, stop);
    }
    if (steps > Cost{}) per_side_ = static_cast<float>(sides / steps.real());
}

std::vector<Stop> first_fit_order(const Problem& problem) {
    std::vector<Load> demands(problem.size());
    for (Stop stop = 0; stop < problem.size(); ++stop) demands[stop] = problem.demand(stop);
    std::vector<Stop> order;
    Stop copy = 0;
    for (const auto& route : first_fit_routes(demands, problem.copies(), problem.capacity())) {
        if (copy < problem.copies()) order.push_back(copy++);
        order.insert(order.end(), route.begin(), route.end());
    }
    while (copy < problem.copies()) order.push_back(copy++);
    return order;
}

std::vector<Tour> nearest_fit_routes(const Instance& instance) {
    std::vector<Node> left = instance.customer_list();
    std::vector<Tour> routes(1);
    for (Load load; !left.empty();) {
        const Node last = routes.back().empty() ? depot : routes.back().back();
        const auto rank = [&](Node next) {
            return std::pair(load + instance.site(next).demand > instance.fleet().capacity,
                             instance.cost(last, next));
        };
        const auto next =
            std::min_element(left.begin(), left.end(), [&](Node a, Node b) { return rank(a) < rank(b); });
        if (rank(*next).first) {
            routes.emplace_back();
            load = {};
        } else {
            routes.back().push_back(*next);
            load += instance.site(*next).demand;
            left.erase(next);
        }
    }
    return routes;
}

}  // namespace skd::neuopt
