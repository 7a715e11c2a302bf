#include "solver/algorithms/thesis/starter.hpp"

#include "solver/algorithms/thesis/weighted_search.hpp"
#include "solver/search/tour/split.hpp"

namespace skd {

Starter::Starter(Search& search)
    : search_(&search), settings_(search.settings(start_section)), warm_(!search.front().empty()) {
    if (warm_) return;
    const Solution first = random_split({1, 0});
    if (!search.offer(first)) repair_.emplace(search.instance(), first);
}

bool Starter::prepare() {
    if (repair_) {
        constexpr int ejections_per_iteration = 100;
        const auto fitting = repair_->run(ejections_per_iteration, search_->random(), search_->deadline());
        if (!fitting) return false;
        search_->offer(*fitting);
    }
    if (!warm_ && settings_.method == Start::initial_front) build_initial_front();
    return true;
}

Solution Starter::solution_for(const Preference& preference) {
    if (warm_ || settings_.method == Start::initial_front) return best_on_front(preference);
    Solution solution = random_solution(preference);
    search_->offer(solution);
    return solution;
}

Solution Starter::random_split(WeightVector weight_vector) {
    Tour tour = search_->instance().customer_list();
    search_->random().shuffle(tour);
    return split(search_->instance(), tour, weight_vector);
}

Solution Starter::random_solution(const Preference& preference) {
    return within_fleet(*search_, random_split(preference.weight_vector()))
        .value_or(best_on_front(preference));
}

const Solution& Starter::best_on_front(const Preference& preference) const {
    const auto better = std::bind_front(&Preference::prefers, &preference);
    return *std::ranges::min_element(search_->front().items(), better, &Solution::objectives);
}

/// Section 7.4.2 of the thesis. If the best point in a search direction is that direction's own last result,
/// a descent would find nothing, so the direction is drawn anew.
void Starter::build_initial_front() {
    struct Direction {
        Preference preference;
        std::optional<Objectives> last_result;
    };
    constexpr int weight_choices = 1000;
    Random& random = search_->random();
    const int quarter = std::max(1, search_->instance().customers() / 4);
    const unsigned extra_moves = search_->settings(local_search_section).extra_moves;
    const int count = settings_.weight_vectors;
    WeightedSearch local_search(*search_, {Strategy::first_best, Metric::d2, quarter, extra_moves}, count);
    const auto descend_from = [&](const Solution& start, Direction& direction) {
        const Solution result = local_search.improve(start, direction.preference);
        direction.last_result = result.objectives();
        search_->offer(result);
    };

    std::vector<Direction> directions;
    for (int index = 0; index < count && !search_->deadline().passed(); ++index) {
        directions.push_back({Preference(search_->weight_vector(index, count))});
        descend_from(random_solution(directions.back().preference), directions.back());
    }
    for (int round = 0; round < settings_.rounds; ++round) {
        for (Direction& direction : directions) {
            if (search_->deadline().passed()) return;
            const Solution* start = &best_on_front(direction.preference);
            if (start->objectives() == direction.last_result) {
                const int index = random.below(weight_choices);
                direction.preference = Preference(search_->weight_vector(index, weight_choices));
                start = &random.pick(search_->front().items());
            }
            descend_from(*start, direction);
        }
    }
}

}  // namespace skd
