#include "solver/search/construct/savings.hpp"

#include "solver/model/segment.hpp"

namespace skd {
namespace {

constexpr int most_listed_paths = 200;

enum class Waiting : std::uint8_t { allowed, forbidden };

struct SavingArc {
    Cost saving;
    Node from = depot;
    Node to = depot;
};

SavingArc saving_arc(const Instance& instance, Node from, Node to) {
    return {instance.cost(from, depot) + instance.cost(depot, to) - instance.cost(from, to), from, to};
}

std::vector<SavingArc> largest_first(std::vector<SavingArc> arcs) {
    std::ranges::stable_sort(arcs, std::greater(), &SavingArc::saving);
    return arcs;
}

/// Feasible routes that grow by joining end to end, from one per customer.
class Paths {
public:
    Paths(const Instance& instance, Waiting rule)
        : instance_(&instance),
          rule_(rule),
          next_(instance.nodes(), depot),
          follows_another_(instance.nodes(), false),
          count_(instance.customers()) {
        path_of_.reserve(instance.nodes());
        for (Node node = 0; node < instance.nodes(); ++node) path_of_.push_back(visit(instance, node));
    }

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] Node last_after(Node first) const { return path_of_[first].last; }

    [[nodiscard]] std::vector<Node> firsts() const {
        std::vector<Node> customers = instance_->customer_list();
        std::erase_if(customers, [&](Node customer) { return follows_another_[customer]; });
        return customers;
    }

    void try_join(Node from, Node to) {
        if (next_[from] != depot || follows_another_[to] || path_of_[from].first == to) return;
        const Segment path = join(*instance_, path_of_[from], path_of_[to]);
        const Segment route = round_trip(*instance_, path);
        if (!feasible(*instance_, route)) return;
        if (rule_ == Waiting::forbidden && waiting(route.timing) > Duration{}) return;
        next_[from] = to;
        follows_another_[to] = true;
        path_of_[path.first] = path_of_[path.last] = path;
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
    std::vector<Segment> path_of_;  // up to date for the two ends of each path
    std::vector<Node> next_;
    std::vector<bool> follows_another_;
    int count_;
};

/// Every arc from one path to another, as long as there are few enough to list.
std::vector<SavingArc> arcs_between(const Instance& instance, const Paths& paths) {
    std::vector<Node> firsts = paths.firsts();
    firsts.resize(std::min<std::size_t>(firsts.size(), most_listed_paths));
    std::vector<SavingArc> arcs;
    for (const Node first : firsts) {
        for (const Node to : firsts) arcs.push_back(saving_arc(instance, paths.last_after(first), to));
    }
    return largest_first(std::move(arcs));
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
    return largest_first(std::move(arcs));
}

Solution joined_along(const Instance& instance, const std::vector<SavingArc>& arcs, Waiting rule) {
    Paths paths(instance, rule);
    for (const SavingArc& arc : arcs) paths.try_join(arc.from, arc.to);

    const auto too_many = [&] { return paths.count() > instance.max_vehicles(); };
    for (bool worth_a_round = true; worth_a_round && too_many();) {
        const int before = paths.count();
        for (const SavingArc& arc : arcs_between(instance, paths)) {
            if (too_many()) paths.try_join(arc.from, arc.to);
        }
        // Where windows or capacity let few paths join, further rounds would only use up the time limit.
        worth_a_round = 2 * (before - paths.count()) >= std::min(before, most_listed_paths);
    }
    return paths.solution();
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
    const double cost_without_waiting = in_units(savings.without_waiting.objectives(), conventions).cost;

    // The factors are typical ratios of a good front's ends to these constructions.
    const Point ideal{0.75 * std::min(cheap.cost, cost_without_waiting), 0};
    const Point nadir{std::max(0.95 * cheap.cost, 0.8 * cost_without_waiting), 0.4 * cheap.second};
    return bounds_between(ideal, nadir);
}

}  // namespace skd
