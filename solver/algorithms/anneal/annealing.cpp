#include "solver/algorithms/anneal/annealing.hpp"

#include "solver/algorithms/anneal/front_shape.hpp"
#include "solver/search/ruin/route_picker.hpp"
#include "solver/support/portable_math.hpp"

namespace skd::anneal {
namespace {

/// The two ends come first, as they tell how far the front reaches.
int starting_member(int number, int last_member, const FrontShape& shape, Random& random) {
    if (number == 0) return 0;
    return number == 1 ? last_member : shape.draw_member(random);
}

}  // namespace

Annealing::Annealing(Search& search, const AnnealingSettings& settings, int number, double budget_share,
                     double ends_by)
    : search_(&search),
      settings_(&settings),
      start_temperature_(settings.start_temperature),
      began_at_(search.progress()),
      ends_by_(ends_by),
      budget_share_(budget_share) {
    const double customers = search.instance().customers();
    least_moves_ = settings.floor * customers;
    most_moves_ = std::max(least_moves_, settings.length * customers * customers * customers);

    const FrontShape shape(search.front().points());
    const int last_member = search.front().size() - 1;
    const int member = starting_member(number, last_member, shape, search.random());
    solution_ = search.front()[member];

    // A front of one point is both ends, and annealings take turns at each.
    const bool single_point = last_member == 0;
    const bool at_cheapest_end = single_point ? number % 2 == 0 : member == 0;
    if (search.cost_only() || at_cheapest_end) return;  // waiting keeps a weight of 0
    const double weight = shape.draw_weight(member, settings.jitter, search.random());
    const bool at_least_waiting = member == last_member;
    objective_ = at_least_waiting ? WeightedCost{.penalty = weight} : WeightedCost{.weight = weight};
}

void Annealing::confine_to_a_region(const RegionSettings& region, const AdjacencyLists& adjacency) {
    Random& random = search_->random();
    const int size = random.between((region.size + 1) / 2, 3 * region.size / 2);
    region_ = RoutePicker(search_->instance(), adjacency, solution_)
                  .pick(std::min(size, largest_subproblem), random);
    if (!std::ranges::all_of(region_, &Subroute::whole)) region_.clear();
    double customers = 0;
    for (const Subroute& subroute : region_) customers += subroute.size();
    most_moves_ = std::max(1.0, region.length * customers * customers);
    start_temperature_ = region.start_temperature;
}

double Annealing::phase() const {
    const double spent = search_->progress() - began_at_;
    const double by_most_moves = moves_ / most_moves_;
    // It outlasts its share of the budget if that has too few moves.
    const double by_own_share = std::min(moves_ / least_moves_, spent / budget_share_);
    const double by_deadline = began_at_ < ends_by_ ? spent / (ends_by_ - began_at_) : 1;
    return std::max({by_most_moves, by_own_share, by_deadline});
}

std::vector<Annealing::ChainTask>& Annealing::plan_chains(int count, int moves,
                                                          const AdjacencyLists& adjacency) {
    const double temperature =
        portable::geometric_between(start_temperature_, settings_->end_temperature, phase());
    int spare_vehicles = search_->instance().max_vehicles() - solution_.vehicles();
    const auto add_chain = [&](std::vector<Subroute> subroutes, int vehicles) {
        chains_.push_back({Chain{solution_, std::move(subroutes), vehicles, objective_, temperature, moves}});
        spare_vehicles -= vehicles;
    };
    chains_.clear();
    if (!region_.empty()) {
        add_chain(region_, spare_vehicles);
        return chains_;
    }
    for (RoutePicker picker(search_->instance(), adjacency, solution_); count > 0 && !picker.exhausted();
         --count) {
        // The chains share the spare vehicles out, so that together they stay within the fleet.
        const int even_share = (spare_vehicles + count - 1) / count;
        add_chain(picker.pick(settings_->size, search_->random()), even_share);
    }
    return chains_;
}

void Annealing::finish_chains() {
    std::vector<Subroute> changed;
    std::vector<SharedRoute> routes;
    double share_over_cap = 0;
    for (const ChainTask& task : chains_) {
        changed.insert(changed.end(), task.chain.subroutes.begin(), task.chain.subroutes.end());
        routes.insert(routes.end(), task.routes.begin(), task.routes.end());
        share_over_cap += task.share_over_cap / static_cast<double>(chains_.size());
        moves_ += task.chain.moves;
    }
    if (!region_.empty()) {
        region_.clear();
        for (const SharedRoute& route : routes)
            region_.push_back({route, 0, static_cast<int>(route->customers.size())});
    }
    for (SharedRoute& route : routes_outside(solution_, changed)) routes.push_back(std::move(route));
    solution_ = Solution(std::move(routes));
    search_->offer(solution_);

    // Good solutions without waiting are reached by way of those with a little. So the penalty adapts until
    // 70% of the moves begin with some waiting.
    if (objective_.penalty <= 0) return;
    constexpr double target_share_over_cap = 0.7;
    constexpr double step = 1.15;
    const double factor = share_over_cap > target_share_over_cap ? step : 1 / step;
    objective_.penalty = std::clamp(objective_.penalty * factor, 0.02, 50.0);
}

}  // namespace skd::anneal
