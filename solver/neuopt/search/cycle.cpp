#include "solver/neuopt/search/cycle.hpp"

#include <algorithm>

namespace skd::neuopt {

Cycle::Cycle(const Graph& graph, std::vector<Vertex> order)
    : graph_(&graph), size_(graph.size()), visits_((2 * size_) + 1), positions_(size_) {
    std::ranges::rotate(order, std::ranges::find(order, 0));
    order.push_back(0);
    for (Position position = 0; position < size_; ++position) {
        positions_[order[position]] = position;
        visits_[position] = {.vertex = order[position],
                             .edge = graph.cost(order[position], order[position + 1])};
        visits_[position + size_] = visits_[position];
        cost_ += edge(position);
    }
    if (graph.problem() == Problem::cvrp) add_up_loads();
}

void Cycle::add_up_loads() {
    const Position end = 2 * size_;
    for (Position position = 1; position <= end; ++position) {
        const Visit& before = visits_[position - 1];
        Visit& visit = visits_[position];
        const bool ends_route = graph_->is_copy(visit.vertex);
        visit.last_depot = ends_route ? position : before.last_depot;
        visit.demand_so_far = before.demand_so_far + graph_->demand(visit.vertex);
        visit.overload_so_far = before.overload_so_far;
        if (ends_route) visit.overload_so_far += excess(load_so_far(position - 1), graph_->capacity());
    }
    for (Position position = end; position >= 0; --position) {
        visits_[position].next_depot =
            graph_->is_copy(vertex(position)) ? position : visits_[position + 1].next_depot;
    }
    overload_ = visits_[size_].overload_so_far;
}

std::vector<Vertex> Cycle::order(Position first) const {
    std::vector<Vertex> vertices(size_);
    for (int rank = 0; rank < size_; ++rank) vertices[rank] = vertex(first + rank);
    return vertices;
}

std::vector<Tour> Cycle::routes() const {
    std::vector<Tour> routes;
    for (const Vertex vertex : order()) {
        const Node node = graph_->node(vertex);
        if (node == depot) {
            routes.emplace_back();
        } else {
            routes.back().push_back(node);
        }
    }
    return routes;
}

std::optional<Cycle> cycle_of(const Graph& graph, const Solution& solution) {
    const int depots = std::max(1, graph.copies());
    if (solution.vehicles() > depots) return std::nullopt;
    std::vector<Vertex> order;
    for (Vertex copy = 0; copy < depots; ++copy) {
        order.push_back(copy);
        if (copy >= solution.vehicles()) continue;
        for (const Node customer : solution.routes()[copy]->customers) order.push_back(customer + depots - 1);
    }
    return Cycle(graph, std::move(order));
}

}  // namespace skd::neuopt
