#include "solver/search/construct/savings.hpp"

#include <algorithm>

#include "solver/model/segment.hpp"

namespace skd {
namespace {

constexpr int most_listed_chains = 200;

enum class Waiting : std::uint8_t { allowed, forbidden };

struct SavingArc {
    Cost saving;
    Node from = depot;
    Node to = depot;
};

SavingArc saving_arc(const Instance& instance, Node from, Node to) {
    return {instance.cost(from, depot) + instance.cost(depot, to) - instance.cost(from, to), from, to};
}

void rank_arcs(std::vector<SavingArc>& arcs) {
    std::stable_sort(arcs.begin(), arcs.end(),
                     [](const auto& a, const auto& b) { return a.saving > b.saving; });
}

/// Feasible routes that grow by joining end to end, from one per customer.
class Chains {
public:
    Chains(const Instance& instance, Waiting rule)
        : instance_(&instance),
          rule_(rule),
          next_(instance.nodes(), depot),
          follows_another_(instance.nodes(), false),
          count_(instance.customers()) {
        chain_of_.reserve(instance.nodes());
        for (Node node = 0; node < instance.nodes(); ++node) chain_of_.push_back(visit(instance, node));
    }

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] Node last_after(Node first) const { return chain_of_[first].last; }

    [[nodiscard]] std::vector<Node> firsts() const {
        std::vector<Node> customers = instance_->customer_list();
        std::erase_if(customers, [&](Node customer) { return follows_another_[customer]; });
        return customers;
    }

    void try_join(Node from, Node to) {
        if (next_[from] != depot || follows_another_[to] || chain_of_[from].first == to) return;
        const Segment chain = join(*instance_, chain_of_[from], chain_of_[to]);
        const Segment route = round_trip(*instance_, chain);
        if (!feasible(*instance_, route)) return;
        if (rule_ == Waiting::forbidden && waiting(route.timing) > Duration{}) return;
        next_[from] = to;
        follows_another_[to] = true;
        chain_of_[chain.first] = chain_of_[chain.last] = chain;
        --count_;
    }

    [[nodiscard]] Solution solution() const {
        std::vector<Tour> tours;
        for (const Node first : firsts()) {
            Tour& tour = tours.emplace_back();
            for (Node customer = first; customer != depot; customer = next_[customer])
                tour.push_back(customer);
        }
        return {*instance_, std::move(tours)};
    }

private:
    const Instance* instance_;
    Waiting rule_;
    std::vector<Segment> chain_of_;  // up to date for the two ends of each chain
    std::vector<Node> next_;
    std::vector<bool> follows_another_;
    int count_;
};

/// Every arc from one chain to another, as long as there are few enough to list.
std::vector<SavingArc> arcs_between(const Instance& instance, const Chains& chains) {
    std::vector<Node> firsts = chains.firsts();
    firsts.resize(std::min<std::size_t>(firsts.size(), most_listed_chains));
    std::vector<SavingArc> arcs;
    for (const Node first : firsts) {
        for (const Node to : firsts) arcs.push_back(saving_arc(instance, chains.last_after(first), to));
    }
    rank_arcs(arcs);
    return arcs;
}

std::vector<SavingArc> near_arcs(const Instance& instance) {
    constexpr int neighbours = 30;
    std::vector<SavingArc> arcs;
    for (const Node from : instance.customer_list()) {
        for (const Node to : instance.nearest_customers(from, neighbours)) {
            const SavingArc arc = saving_arc(instance, from, to);
            if (arc.saving >= Cost{} && join(instance, visit(instance, from), visit(instance, to)).on_time)
                arcs.push_back(arc);
        }
    }
    rank_arcs(arcs);
    return arcs;
}

Solution joined_along(const Instance& instance, const std::vector<SavingArc>& arcs, Waiting rule) {
    Chains chains(instance, rule);
    for (const SavingArc& arc : arcs) chains.try_join(arc.from, arc.to);

    const auto too_many = [&] { return chains.count() > instance.max_vehicles(); };
    for (bool fruitful = true; fruitful && too_many();) {
        const int before = chains.count();
        for (const SavingArc& arc : arcs_between(instance, chains)) {
            if (too_many()) chains.try_join(arc.from, arc.to);
        }
        // Where windows or capacity let few chains join, further rounds would only use up the time limit.
        fruitful = 2 * (before - chains.count()) >= std::min(before, most_listed_chains);
    }
    return chains.solution();
}

}  // namespace

SavingsSolutions savings_solutions(const Instance& instance) {
    const std::vector<SavingArc> arcs = near_arcs(instance);
    const Solution cheap = joined_along(instance, arcs, Waiting::allowed);
    const bool waits = cheap.objectives().waiting > Duration{};
    return {cheap, waits ? joined_along(instance, arcs, Waiting::forbidden) : cheap};
}

Bounds estimated_bounds(const SavingsSolutions& savings, const Conventions& conventions) {
    const Point cheap = in_units(savings.cheap.objectives(), conventions);
    const Point prompt = in_units(savings.prompt.objectives(), conventions);

    // The factors are typical ratios of a good front's ends to these constructions, which wait and drive
    // more.
    const Point ideal{0.75 * std::min(cheap.cost, prompt.cost), 0};
    const Point nadir{std::max(0.95 * cheap.cost, 0.8 * prompt.cost), 0.4 * cheap.second};
    return bounds_between(ideal, nadir);
}

}  // namespace skd
