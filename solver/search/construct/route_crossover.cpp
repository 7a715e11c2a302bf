#include "solver/search/construct/route_crossover.hpp"

#include <bitset>
#include <utility>

#include <boost/pending/disjoint_sets.hpp>

namespace skd {
namespace {

// Beyond these, the remaining components are the base's.
constexpr std::size_t most_components = 64;
constexpr int most_children = 200;

/// The component that each customer is in, named by one of the base's routes.
std::vector<int> components_of_customers(const Instance& instance, const Solution& base,
                                         const Solution& donor) {
    std::vector<int> component_of(instance.nodes());
    for (int route = 0; route < base.vehicles(); ++route) {
        for (const Node customer : base.routes()[route]->customers) component_of[customer] = route;
    }
    boost::disjoint_sets_with_storage<> components(base.vehicles());
    for (const SharedRoute& route : donor.routes()) {
        int previous = component_of[route->customers.front()];
        for (const Node customer : route->customers) {
            const int current = component_of[customer];
            if (current != previous) components.union_set(std::exchange(previous, current), current);
        }
    }
    for (int& component : component_of) component = static_cast<int>(components.find_set(component));
    return component_of;
}

}  // namespace

void cross_routes(const Instance& instance, const Solution& base, const Solution& donor,
                  LocalArchive& archive) {
    const std::vector<int> component_of = components_of_customers(instance, base, donor);
    const auto component = [&](const SharedRoute& route) { return component_of[route->customers.front()]; };
    // What changes if a component is taken from the donor.
    std::vector<Objectives> changes(base.vehicles());
    for (const SharedRoute& route : base.routes()) changes[component(route)] -= route->objectives;
    for (const SharedRoute& route : donor.routes()) changes[component(route)] += route->objectives;

    // A child is the set of the components that it takes from the donor. Only those that gain something get a
    // bit.
    Archive<std::bitset<most_components>> children;
    children.add(base.objectives(), {});
    std::vector<std::size_t> bit_of(changes.size(), most_components);
    for (std::size_t index = 0, bit = 0; index < changes.size() && bit < most_components; ++index) {
        const bool gains = !weakly_dominates({}, changes[index]);
        if (!gains || children.size() > most_children) continue;
        const auto without = children;
        for (int child = 0; child < without.size(); ++child)
            children.add(without.points()[child] + changes[index], std::bitset(without[child]).set(bit));
        bit_of[index] = bit++;
    }

    for (int child = 0; child < children.size(); ++child) {
        if (!archive.wants(children.points()[child])) continue;
        const auto from_donor = [&](const SharedRoute& route) {
            const std::size_t bit = bit_of[component(route)];
            return bit < most_components && children[child][bit];
        };
        std::vector<SharedRoute> routes;
        routes.reserve(std::max(base.vehicles(), donor.vehicles()));
        std::ranges::remove_copy_if(base.routes(), std::back_inserter(routes), from_donor);
        std::ranges::copy_if(donor.routes(), std::back_inserter(routes), from_donor);
        if (std::ssize(routes) <= instance.max_vehicles())
            archive.add(children.points()[child], Solution(std::move(routes)));
    }
}

}  // namespace skd
