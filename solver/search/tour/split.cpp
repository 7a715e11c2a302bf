#include "solver/search/tour/split.hpp"

namespace skd {
namespace {

/// The best known way to serve the customers before some index of the giant tour.
struct Label {
    static constexpr int unreached = -1;

    Objectives objectives;
    int routes = 0;
    int last_cut = unreached;

    void improve(const Label& other, const Preference& preference) {
        if (last_cut == unreached || preference.prefers(other.objectives, objectives)) *this = other;
    }
};

/// Calls `use(begin, end, objectives)` for each feasible route begin..end-1, by rising `begin`.
template <class Use>
void for_each_route(const Instance& instance, const Tour& giant_tour, Use use) {
    const Segment at_depot = visit(instance, depot);
    for (int begin = 0; begin < std::ssize(giant_tour); ++begin) {
        Segment open = at_depot;
        for (int end = begin + 1; end <= std::ssize(giant_tour); ++end) {
            open = join(instance, open, visit(instance, giant_tour[end - 1]));
            if (!feasible(instance, open)) break;
            // Without the triangle inequality, a longer route may get back in time where this one does not.
            const Segment closed = join(instance, open, at_depot);
            if (feasible(instance, closed)) use(begin, end, closed.objectives());
        }
    }
}

/// Follows the labels back from the end. `label(index, routes)` finds one.
template <class Find>
Solution cut(const Instance& instance, const Tour& giant_tour, int routes, Find label) {
    std::vector<Tour> tours(routes);
    for (int end = static_cast<int>(giant_tour.size()); routes > 0; --routes) {
        const int begin = label(end, routes).last_cut;
        tours[routes - 1].assign(giant_tour.begin() + begin, giant_tour.begin() + end);
        end = begin;
    }
    return {instance, std::move(tours)};
}

/// Keeps a label per number of routes. `fewest` is the least number that reaches each index: routes beyond
/// it are never made up for, so only a few numbers matter.
Solution split_within_fleet(const Instance& instance, const Tour& giant_tour, const Preference& preference,
                            const std::vector<int>& fewest) {
    const int spare = std::max(0, instance.max_vehicles() - fewest.back());
    std::vector<Label> labels(fewest.size() * (spare + 1));
    const auto label = [&](int index, int routes) -> Label& {
        return labels[(index * (spare + 1)) + routes - fewest[index]];
    };
    label(0, 0).last_cut = 0;
    for_each_route(instance, giant_tour, [&](int begin, int end, Objectives route) {
        const int most = std::min(fewest[begin], fewest[end] - 1) + spare;
        for (int routes = fewest[begin]; routes <= most; ++routes) {
            const Label& before = label(begin, routes);
            if (before.last_cut == Label::unreached) continue;
            label(end, routes + 1).improve({before.objectives + route, routes + 1, begin}, preference);
        }
    });
    Label best;
    for (const Label& last : std::span(labels).last(spare + 1)) {
        if (last.last_cut != Label::unreached) best.improve(last, preference);
    }
    return cut(instance, giant_tour, best.routes, label);
}

}  // namespace

Solution split(const Instance& instance, const Tour& giant_tour, WeightVector weight_vector) {
    const Preference preference(weight_vector);
    std::vector<Label> labels(giant_tour.size() + 1);
    std::vector<int> fewest(labels.size(), static_cast<int>(giant_tour.size()));
    fewest.front() = 0;
    for_each_route(instance, giant_tour, [&](int begin, int end, Objectives route) {
        labels[end].improve({labels[begin].objectives + route, labels[begin].routes + 1, begin}, preference);
        fewest[end] = std::min(fewest[end], fewest[begin] + 1);
    });
    if (labels.back().routes > instance.max_vehicles())
        return split_within_fleet(instance, giant_tour, preference, fewest);
    return cut(instance, giant_tour, labels.back().routes, [&](int index, int) { return labels[index]; });
}

Solution split_again(const Plan& plan, const Preference& preference) {
    Solution again = split(plan.instance(), plan.giant_tour(), preference.weight_vector());
    const bool worse = preference.prefers(plan.objectives(), again.objectives());
    const bool too_many = plan.vehicles() > plan.instance().max_vehicles();
    const bool nearer_the_fleet = too_many && again.vehicles() < plan.vehicles();
    if (worse && !nearer_the_fleet) return plan.solution();
    return again;
}

}  // namespace skd
