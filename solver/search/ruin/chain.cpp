#include "solver/search/ruin/chain.hpp"

#include "solver/support/portable_math.hpp"

namespace skd {

Workspace::Workspace(const Instance& instance, const AdjacencyLists& adjacency, const RuinSettings& settings)
    : adjacency_(&adjacency), settings_(settings), subproblem_(instance), reinsertion_(instance, settings) {}

void Workspace::load(const Solution& solution, const std::vector<Subroute>& subroutes, int spare_vehicles) {
    subproblem_.assign(subroutes, spare_vehicles);
    routes_.load(subproblem_);
    fixed_routes_ = routes_outside(solution, subroutes);
    latest_routes_.assign(subproblem_.slots() - subproblem_.customers(), nullptr);
    std::ranges::transform(subroutes, latest_routes_.begin(), &Subroute::route);
}

double Workspace::run(const Chain& chain, LocalArchive& archive, Random& random, const Deadline& deadline) {
    constexpr int moves_per_clock_reading = 64;
    load(chain.start, chain.subroutes, chain.spare_vehicles);
    const WeightedCost& objective = chain.objective;
    const Objectives start = chain.start.objectives();
    const double mean_arc = std::max(1.0, start.cost.real() / subproblem_.instance().customers());
    // A weight on waiting makes the objective's values differ more, which the temperature must follow.
    const double scale_for_waiting = std::sqrt(1 + objective.weight + objective.penalty / 2);
    const double temperature = chain.temperature * mean_arc * scale_for_waiting;

    Objectives current = start;
    int moves_over_cap = 0;
    for (int move = 0; move < chain.moves; ++move) {
        if (move % moves_per_clock_reading == 0 && deadline.passed()) break;
        moves_over_cap += current.waiting > objective.cap ? 1 : 0;
        // The Metropolis rule. It is drawn first, so that a hopeless move can be given up early.
        const double threshold = -temperature * portable::log(1 - random.unit());
        if (ruin_and_recreate(objective, current, threshold, mean_arc, random)) {
            const Objectives candidate = start + routes_.change();
            if (candidate != current && archive.wants(candidate)) archive.add(candidate, solution());
            if (objective.value(candidate) <= objective.value(current) + threshold) {
                current = candidate;
                routes_.save();
                continue;
            }
        }
        routes_.restore();
    }
    return static_cast<double>(moves_over_cap) / chain.moves;
}

bool Workspace::ruin_and_recreate(const WeightedCost& objective, Objectives current, double threshold,
                                  double mean_arc, Random& random) {
    const bool penalised = current.waiting > objective.cap || random.chance(0.5);
    double weight = objective.weight + (penalised ? objective.penalty : 0);
    // Even with all waiting gone, a candidate whose cost rose by more would be rejected.
    const Cost max_increase(static_cast<std::int64_t>(threshold + weight * current.waiting.real()));
    const Cost max_change = routes_.change().cost + max_increase;

    const Slot seed = random.below(subproblem_.customers());
    if (random.chance(settings_.rewire_rate)) {
        // The ruin and recreate that follow may win this much back.
        constexpr double recoverable_arcs = 4;
        rewire(routes_, seed, *adjacency_, weight, threshold + recoverable_arcs * mean_arc, random);
    }
    removed_.clear();
    remove_strings(routes_, seed, *adjacency_, settings_, removed_, random);
    // The ruin makes waiting that later insertions would fill anyway, and its full weight would buy detours.
    if (random.chance(settings_.discount_rate)) weight *= random.unit();
    return reinsertion_.insert_all(routes_, removed_, static_cast<float>(weight), max_change, random);
}

std::vector<SharedRoute> Workspace::subproblem_routes() {
    const Column& next = routes_.positions().next;
    std::vector<SharedRoute> routes;
    routes.reserve(latest_routes_.size());
    for (int index = 0; index < std::ssize(latest_routes_); ++index) {
        const Slot sentinel = subproblem_.customers() + index;
        tour_.clear();
        for (Slot slot = next[sentinel]; slot != sentinel; slot = next[slot])
            tour_.push_back(subproblem_.node(slot));
        if (index < std::ssize(subproblem_.subroutes())) {
            const auto& [route, begin, end] = subproblem_.subroutes()[index];
            tour_.insert(tour_.begin(), route->customers.begin(), route->customers.begin() + begin);
            tour_.insert(tour_.end(), route->customers.begin() + end, route->customers.end());
        }
        if (tour_.empty()) continue;
        SharedRoute& latest = latest_routes_[index];
        if (!latest || latest->customers != tour_) latest = make_route(subproblem_.instance(), tour_);
        routes.push_back(latest);
    }
    return routes;
}

Solution Workspace::solution() {
    const std::vector<SharedRoute> inside = subproblem_routes();
    // To the exact size, because a front keeps thousands of these.
    std::vector<SharedRoute> routes;
    routes.reserve(inside.size() + fixed_routes_.size());
    routes.insert(routes.end(), inside.begin(), inside.end());
    routes.insert(routes.end(), fixed_routes_.begin(), fixed_routes_.end());
    return Solution(std::move(routes));
}

}  // namespace skd
