#include "solver/neuopt/search/graph.hpp"

#include <algorithm>
#include <cmath>

namespace skd::neuopt {
namespace {

Load total_demand(const Instance& instance) {
    Load total;
    for (Node node = 1; node < instance.nodes(); ++node) total += instance.site(node).demand;
    return total;
}

/// Packs the demands from index `first` on, each into the first route that has room.
std::vector<std::vector<Vertex>> first_fit(const std::vector<Load>& demands, Vertex first, Load capacity) {
    std::vector<std::vector<Vertex>> routes;
    std::vector<Load> loads;
    for (Vertex vertex = first; vertex < std::ssize(demands); ++vertex) {
        const auto fits = [&](Load load) { return load + demands[vertex] <= capacity; };
        const auto route = std::ranges::find_if(loads, fits) - loads.begin();
        if (route == std::ssize(loads)) {
            routes.emplace_back();
            loads.emplace_back();
        }
        routes[route].push_back(vertex);
        loads[route] += demands[vertex];
    }
    return routes;
}

int copies_for(const Instance& instance, DepotCopies rule, int routes) {
    if (problem_of(instance) == Problem::tsp) return 0;
    std::vector<Load> demands;
    for (const Node customer : instance.customer_list()) demands.push_back(instance.site(customer).demand);
    const Load capacity = instance.fleet().capacity;
    const double vehicles = total_demand(instance).real() / capacity.real();
    const auto packed = static_cast<int>(first_fit(demands, 0, capacity).size());
    const int wanted = std::max({depot_copies(rule, instance.customers(), vehicles), routes, packed});
    return std::min(wanted, instance.fleet().max_vehicles.value_or(wanted));
}

}  // namespace

Problem problem_of(const Instance& instance) {
    const bool one_route = instance.fleet().max_vehicles == 1 || total_demand(instance) == Load{};
    return one_route ? Problem::tsp : Problem::cvrp;
}

int depot_copies(DepotCopies rule, int customers, double vehicles) {
    const int few = static_cast<int>(std::ceil(vehicles)) + 2;
    return rule == DepotCopies::few ? few : std::max(few, customers <= 20 ? 10 : 20);
}

Graph::Graph(const Instance& instance, DepotCopies rule, int routes)
    : Graph(instance, copies_for(instance, rule, routes)) {}

Graph::Graph(const Instance& instance, int copies)
    : copies_(copies),
      size_(instance.customers() + std::max(1, copies)),
      capacity_(instance.fleet().capacity),
      neighbours_(size_) {
    for (Vertex from = 0; from < size_; ++from) {
        demands_.push_back(instance.site(node(from)).demand);
        locations_.push_back(instance.site(node(from)).location);
        for (Vertex to = 0; to < size_; ++to) {
            const Cost cost = node(from) == node(to) ? Cost{} : instance.cost(node(from), node(to));
            costs_.push_back(static_cast<std::int32_t>(cost.steps()));
        }
    }
    if (problem() == Problem::cvrp) {
        per_capacity_ = static_cast<float>(1 / capacity_.real());
        per_mean_demand_ = static_cast<float>(instance.customers() / total_demand(instance).real());
    }
    find_neighbours();
    fit_into_unit_square();
    for (Vertex customer = copies_; customer < size_; ++customer) {
        const float round_trip = 2 * in_neighbour_distances(cost(0, customer));
        mean_radial_cost_ += round_trip * in_capacities(demand(customer)) / static_cast<float>(customers());
    }
}

void Graph::find_neighbours() {
    constexpr int listed_customers = 12;
    constexpr int averaged_customers = 6;
    double total_distance = 0;
    int distances = 0;
    for (Vertex vertex = 0; vertex < size_; ++vertex) {
        const auto by_distance = [&](Vertex other) { return std::pair(cost(vertex, other), other); };
        std::vector<Vertex>& list = neighbours_[vertex];
        for (Vertex other = copies_; other < size_; ++other) {
            if (other != vertex) list.push_back(other);
        }
        const int kept = std::min(static_cast<int>(list.size()), is_copy(vertex) ? size_ : listed_customers);
        std::ranges::partial_sort(list, list.begin() + kept, {}, by_distance);
        list.resize(kept);

        const int averaged = is_copy(vertex) ? 0 : std::min(kept, averaged_customers);
        for (int rank = 0; rank < averaged; ++rank) total_distance += cost(vertex, list[rank]).real();
        distances += averaged;

        for (Vertex copy = 0; copy < copies_; ++copy) {
            if (copy == vertex) continue;
            list.insert(std::ranges::upper_bound(list, by_distance(copy), {}, by_distance), copy);
        }
    }
    if (total_distance > 0) per_neighbour_ = static_cast<float>(distances / total_distance);
}

void Graph::fit_into_unit_square() {
    const auto [left, right] = std::ranges::minmax(locations_, {}, &Location::x);
    const auto [bottom, top] = std::ranges::minmax(locations_, {}, &Location::y);
    const double side = std::max(right.x - left.x, top.y - bottom.y);
    if (side == 0) return;
    for (Location& point : locations_) point = {(point.x - left.x) / side, (point.y - bottom.y) / side};

    // Costs may be rounded or come from a matrix, so their scale is measured on the edges of vertex 0.
    double total_length = 0;
    Cost total_cost;
    for (Vertex vertex = 1; vertex < size_; ++vertex) {
        total_length += std::hypot(location(vertex).x - location(0).x, location(vertex).y - location(0).y);
        total_cost += cost(0, vertex);
    }
    if (total_cost > Cost{}) per_side_ = static_cast<float>(total_length / total_cost.real());
}

std::vector<Vertex> Graph::first_fit_order() const {
    std::vector<Vertex> order;
    Vertex copy = 0;
    for (const auto& route : first_fit(demands_, copies_, capacity_)) {
        if (copy < copies_) order.push_back(copy++);
        order.insert(order.end(), route.begin(), route.end());
    }
    while (copy < copies_) order.push_back(copy++);
    return order;
}

std::vector<Tour> nearest_neighbour_routes(const Instance& instance) {
    std::vector<Node> left = instance.customer_list();
    std::vector<Tour> routes(1);
    for (Load load; !left.empty();) {
        const Node last = routes.back().empty() ? depot : routes.back().back();
        const auto overloads = [&](Node to) {
            return load + instance.site(to).demand > instance.fleet().capacity;
        };
        const auto rank = [&](Node to) { return std::pair(overloads(to), instance.cost(last, to)); };
        const auto next = std::ranges::min_element(left, {}, rank);
        if (overloads(*next)) {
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
