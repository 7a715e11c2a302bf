#include "solver/search/savings.hpp"

#include <algorithm>

#include "solver/model/segment.hpp"

namespace skd {
namespace {

struct Saving {
    Cost amount;
    Node from;
    Node to;
};

std::vector<Saving> ranked_savings(const Instance& instance, Neighbours& neighbours) {
    std::vector<Saving> savings;
    for (const Node from : instance.customer_list()) {
        for (const Node to : neighbours.of(from)) {
            const Cost amount =
                instance.cost(from, depot) + instance.cost(depot, to) - instance.cost(from, to);
            if (amount >= Cost{} && join(instance, visit(instance, from), visit(instance, to)).on_time) {
                savings.push_back({amount, from, to});
            }
        }
    }
    std::stable_sort(savings.begin(), savings.end(),
                     [](const Saving& a, const Saving& b) { return a.amount > b.amount; });
    return savings;
}

}  // namespace

Solution savings_solution(const Instance& instance, Neighbours& neighbours, Waiting waiting_rule) {
    // Up to date for the two ends of each chain of customers.
    std::vector<Segment> chain_of;
    chain_of.reserve(instance.nodes());
    for (Node node = 0; node < instance.nodes(); ++node) chain_of.push_back(visit(instance, node));
    std::vector<Node> next(instance.nodes(), depot);
    std::vector<bool> follows_another(instance.nodes(), false);

    for (const auto& [amount, from, to] : ranked_savings(instance, neighbours)) {
        if (next[from] != depot || follows_another[to] || chain_of[from].first == to) continue;
        const Segment chain = join(instance, chain_of[from], chain_of[to]);
        const Segment route = round_trip(instance, chain);
        if (!feasible(instance, route)) continue;
        if (waiting_rule == Waiting::forbidden && waiting(route.timing) > Duration{}) continue;
        next[from] = to;
        follows_another[to] = true;
        chain_of[chain.first] = chain_of[chain.last] = chain;
    }

    std::vector<Tour> tours;
    for (const Node first : instance.customer_list()) {
        if (follows_another[first]) continue;
        Tour& tour = tours.emplace_back();
        for (Node customer = first; customer != depot; customer = next[customer]) tour.push_back(customer);
    }
    return {instance, std::move(tours)};
}

}  // namespace skd
