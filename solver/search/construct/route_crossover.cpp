#include "solver/search/construct/route_crossover.hpp"

#include <bitset>
#include <utility>

#include <boost/pending/disjoint_sets.hpp>

namespace skd {
namespace {

// Beyond these, the remaining parts are the mother's.
constexpr std::size_t most_parts = 64;
constexpr int most_children = 200;

/// The part that each customer is in, named by one of the mother's routes.
std::vector<int> parts_of_customers(const Instance& instance, const Solution& mother,
                                    const Solution& father) {
    std::vector<int> part_of(instance.nodes());
    for (int route = 0; route < mother.vehicles(); ++route) {
        for (const Node customer : mother.routes()[route]->customers) part_of[customer] = route;
    }
    boost::disjoint_sets_with_storage<> parts(mother.vehicles());
    for (const SharedRoute& route : father.routes()) {
        int previous = part_of[route->customers.front()];
        for (const Node customer : route->customers) {
            if (part_of[customer] != previous)
                parts.union_set(std::exchange(previous, part_of[customer]), part_of[customer]);
        }
    }
    for (int& part : part_of) part = static_cast<int>(parts.find_set(part));
    return part_of;
}

}  // namespace

void cross_routes(const Instance& instance, const Solution& mother, const Solution& father, Finds& finds) {
    const std::vector<int> part_of = parts_of_customers(instance, mother, father);
    const auto part = [&](const SharedRoute& route) { return part_of[route->customers.front()]; };
    std::vector<Objectives> changes(mother.vehicles());
    for (const SharedRoute& route : mother.routes()) changes[part(route)] -= route->objectives;
    for (const SharedRoute& route : father.routes()) changes[part(route)] += route->objectives;

    // A child is the set of its father's parts, among those that gain in some objective.
    Archive<std::bitset<most_parts>> children;
    children.add(mother.objectives(), {});
    std::vector<std::size_t> bit_of(changes.size(), most_parts);
    for (std::size_t index = 0, bit = 0; index < changes.size() && bit < most_parts; ++index) {
        if (weakly_dominates({}, changes[index]) || children.size() > most_children) continue;
        const auto without = children;
        for (int child = 0; child < without.size(); ++child) {
            children.add(without.points()[child] + changes[index], std::bitset(without[child]).set(bit));
        }
        bit_of[index] = bit++;
    }

    for (int child = 0; child < children.size(); ++child) {
        if (!finds.wants(children.points()[child])) continue;
        const auto inherited = [&](const SharedRoute& route) {
            return bit_of[part(route)] < most_parts && children[child][bit_of[part(route)]];
        };
        std::vector<SharedRoute> routes;
        routes.reserve(std::max(mother.vehicles(), father.vehicles()));
        std::remove_copy_if(mother.routes().begin(), mother.routes().end(), std::back_inserter(routes),
                            inherited);
        std::copy_if(father.routes().begin(), father.routes().end(), std::back_inserter(routes), inherited);
        if (std::ssize(routes) <= instance.max_vehicles())
            finds.add(children.points()[child], Solution(std::move(routes)));
    }
}

}  // namespace skd
