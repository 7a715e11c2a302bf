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

Solution Starter::random_split(WeightVector weights) {
    Tour tour = search_->instance().customer_list();
    search_->random().shuffle(tour);
    return split(search_->instance(), tour, weights);
}

Solution Starter::random_solution(const Preference& preference) {
    return within_fleet(*search_, random_split(preference.weights())).value_or(best_on_front(preference));
}

const Solution& Starter::best_on_front(const Preference& preference) const {
    const std::vector<Solution>& front = search_->front().items();
    return *std::min_element(front.begin(), front.end(), [&](const Solution& a, const Solution& b) {
        return preference.prefers(a.objectives(), b.objectives());
    });
}

/// Section 7.4.2. A direction whose best point is its own last result has nothing left to find.
void Starter::build_initial_front() {
    struct Direction {
        Preference preference;
        std::optional<Objectives> last_result;
    };
    constexpr int weight_choices = 1000;
    Random& random = search_->random();
    const int quarter = std::max(1, search_->instance().customers() / 4);
    const unsigned extra_moves = search_->settings(local_search_section).extra_moves;
    WeightedSearch local_search(*search_, {Strategy::first_best, Metric::d2, quarter, extra_moves},
                                settings_.weights);
    const auto descend_from = [&](const Solution& start, Direction& direction) {
        const Solution result = local_search.improve(start, direction.preference);
        direction.last_result = result.objectives();
        search_->offer(result);
    };

    std::vector<Direction> directions;
    for (int index = 0; index < settings_.weights && !search_->deadline().passed(); ++index) {
        Direction& direction =
            directions.emplace_back(Direction{Preference(search_->weights(index, settings_.weights))});
        descend_from(random_solution(direction.preference), direction);
    }
    for (int round = 0; round < settings_.rounds; ++round) {
        for (Direction& direction : directions) {
            if (search_->deadline().passed()) return;
            const Solution* start = &best_on_front(direction.preference);
            if (start->objectives() == direction.last_result) {
                direction.preference =
                    Preference(search_->weights(random.below(weight_choices), weight_choices));
                start = &random.pick(search_->front().items());
            }
            descend_from(*start, direction);
        }
    }
}

}  // namespace skd
