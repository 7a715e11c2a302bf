#include "solver/search/ruin/route_picker.hpp"

namespace skd {
namespace {

constexpr int longest_whole_route = max_slots / 2;
constexpr int long_route_part = 400;
static_assert(2 * largest_subproblem + longest_whole_route + lanes_per_block <= max_slots);

}  // namespace

RoutePicker::RoutePicker(const Instance& instance, const AdjacencyLists& adjacency, const Solution& solution)
    : adjacency_(&adjacency),
      solution_(&solution),
      positions_(instance.nodes()),
      picked_(solution.vehicles(), false),
      customers_left_(instance.customers()) {
    for (int route = 0; route < solution.vehicles(); ++route) {
        int index = 0;
        for (const Node customer : solution.routes()[route]->customers)
            positions_[customer] = {route, index++};
    }
}

std::vector<Subroute> RoutePicker::pick(int size, Random& random) {
    const auto any_customer = [&] { return 1 + random.below(std::ssize(positions_) - 1); };
    Node centre = any_customer();
    while (picked_[positions_[centre].route]) centre = any_customer();
    std::vector<Subroute> subroutes;
    std::vector<Node> reached;
    // A route needs others to exchange customers with, so a long one does not count in full.
    constexpr int least_routes = 3;
    int counted = 0;
    const auto full = [&] {
        return exhausted() || counted >= size || std::ssize(reached) >= largest_subproblem;
    };
    for (int hop = 0; !full(); ++hop) {
        for (const Node neighbour : adjacency_->in_space(centre)) {
            const Position position = positions_[neighbour];
            if (picked_[position.route] || full()) continue;
            picked_[position.route] = true;
            const Subroute& subroute = subroutes.emplace_back(subroute_around(position));
            reached.insert(reached.end(), subroute.customers().begin(), subroute.customers().end());
            counted += std::min(subroute.size(), 1 + size / least_routes);
            customers_left_ -= static_cast<int>(subroute.route->customers.size());
        }
        // Go on from a customer that was reached, or from anywhere once that seems to find no more routes.
        constexpr int hops_within_reach = 20;
        centre = hop < hops_within_reach ? random.pick(reached) : any_customer();
    }
    return subroutes;
}

Subroute RoutePicker::subroute_around(Position position) const {
    const SharedRoute& route = solution_->routes()[position.route];
    const int customers = static_cast<int>(route->customers.size());
    const int length = customers <= longest_whole_route ? customers : long_route_part;
    const int begin = std::clamp(position.index - length / 2, 0, customers - length);
    return {route, begin, begin + length};
}

}  // namespace skd
