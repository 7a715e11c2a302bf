#include "solver/search/ruin/route_picker.hpp"

namespace skd {
namespace {

constexpr int longest_whole_route = max_slots / 2;
constexpr int long_route_stretch = 400;
static_assert(2 * largest_subproblem + longest_whole_route + lanes_per_block <= max_slots);

}  // namespace

RoutePicker::RoutePicker(const Instance& instance, const NearLists& near, const Solution& solution)
    : near_(&near),
      solution_(&solution),
      places_(instance.nodes()),
      dealt_(solution.vehicles(), false),
      customers_left_(instance.customers()) {
    for (int route = 0; route < solution.vehicles(); ++route) {
        int index = 0;
        for (const Node customer : solution.routes()[route]->customers) places_[customer] = {route, index++};
    }
}

std::vector<Stretch> RoutePicker::pick(int size, Random& random) {
    Node centre = any_customer(random);
    while (dealt_[places_[centre].route]) centre = any_customer(random);
    std::vector<Stretch> stretches;
    std::vector<Node> reached;
    // A route needs others to trade with, so a long one does not count in full.
    constexpr int least_routes = 3;
    int counted = 0;
    const auto full = [&] {
        return exhausted() || counted >= size || std::ssize(reached) >= largest_subproblem;
    };
    for (int hop = 0; !full(); ++hop) {
        for (const Node neighbour : near_->in_space(centre)) {
            const Position place = places_[neighbour];
            if (dealt_[place.route] || full()) continue;
            dealt_[place.route] = true;
            const Stretch& stretch = stretches.emplace_back(stretch_around(place));
            reached.insert(reached.end(), stretch.customers().begin(), stretch.customers().end());
            counted += std::min(stretch.end - stretch.begin, 1 + size / least_routes);
            customers_left_ -= static_cast<int>(stretch.route->customers.size());
        }
        constexpr int hops_within_reach = 20;
        centre = hop < hops_within_reach ? random.pick(reached) : any_customer(random);
    }
    return stretches;
}

Node RoutePicker::any_customer(Random& random) const { return 1 + random.below(std::ssize(places_) - 1); }

Stretch RoutePicker::stretch_around(Position place) const {
    const SharedRoute& route = solution_->routes()[place.route];
    const int customers = static_cast<int>(route->customers.size());
    const int length = customers <= longest_whole_route ? customers : long_route_stretch;
    const int begin = std::clamp(place.index - length / 2, 0, customers - length);
    return {route, begin, begin + length};
}

}  // namespace skd
