#include "solver/algorithms/thesis/weighted_search.hpp"

#include "solver/search/construct/fleet_repair.hpp"
#include "solver/search/tour/split.hpp"

namespace skd {
namespace {

int affordable_list_sets(const Instance& instance, int granularity) {
    constexpr int most_entries = 1 << 22;
    return std::max(1, most_entries / (instance.customers() * std::min(granularity, instance.customers())));
}

}  // namespace

WeightedSearch::WeightedSearch(Search& search, const LocalSearchSettings& settings, int weight_vectors)
    : search_(&search), settings_(settings) {
    const Instance& instance = search.instance();
    if (settings.metric == Metric::d1) {
        neighbours_.emplace_back(instance, settings.granularity);
        return;
    }
    const ArcExtremes extremes(instance);
    if (settings.metric == Metric::d3) {
        neighbours_.emplace_back(instance, settings.granularity, WeightVector{1, 1}, extremes);
        return;
    }
    const int count = search.cost_only()
                          ? 1
                          : std::min(weight_vectors, affordable_list_sets(instance, settings.granularity));
    for (int index = 0; index < count; ++index)
        neighbours_.emplace_back(instance, settings.granularity, search.weight_vector(index, count),
                                 extremes);
}

Solution WeightedSearch::improve(const Solution& solution, const Preference& preference) {
    Solution improved = local_optimum(solution, preference);
    if (improved.vehicles() <= search_->instance().max_vehicles()) return improved;
    const auto repaired = within_fleet(*search_, improved);
    return repaired ? local_optimum(*repaired, preference) : improved;
}

Solution WeightedSearch::local_optimum(const Solution& solution, const Preference& preference) {
    const double cost_share = preference.weight_vector().cost_share();
    const int nearest = nearest_weight_vectors(cost_share, static_cast<int>(neighbours_.size()), 1).front();
    Plan plan(search_->instance(), solution);
    descend(plan, preference, neighbours_[nearest], settings_.strategy, settings_.extra_moves,
            search_->random(), search_->deadline());
    return plan.revision() > 0 ? split_again(plan, preference) : solution;
}

std::optional<Solution> within_fleet(Search& search, const Solution& solution) {
    constexpr int ejections = 30;
    if (solution.vehicles() <= search.instance().max_vehicles()) return solution;
    return FleetRepair(search.instance(), solution).run(ejections, search.random(), search.deadline());
}

}  // namespace skd
