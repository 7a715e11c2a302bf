#include "solver/neuopt/network/inputs.hpp"

#include <algorithm>

namespace skd::neuopt {
namespace {

/// In spacings. A choice that is this much worse than the best is just bad.
constexpr float worth_range = 1.5F;
constexpr int shortfall_column = 0;

/// Fills a row from the left.
class InputRow {
public:
    explicit InputRow(float* first) : next_(first) {}

    template <class... Numbers>
    void add(Numbers... values) {
        ((*next_++ = static_cast<float>(values)), ...);
    }

private:
    float* next_;
};

/// Keeps an outlier from drowning the other inputs.
float tamed(float value) { return value / (1 + std::abs(value) / 4); }

/// For each allowed choice, the best that closing within `lookahead` more I-moves is worth.
Scores prospects_of(const Turn& turn, const Appraiser& appraiser, int lookahead) {
    Scores prospects(turn.walk().cycle().size(), never);
    float floor = never;
    for (Place place = 0; place < std::ssize(prospects); ++place) {
        if (!turn.allows(place)) continue;
        float& best = prospects[place];
        appraiser.explore(turn.after(place), std::min(lookahead, turn.choices_left_after(place)),
                          [&](const Action& action) {
                              best = std::max(best, appraiser.worth(action, std::max(floor, best)));
                          });
        floor = std::max(floor, best - worth_range);
    }
    return prospects;
}

void add_loads(InputRow& row, const Cycle& cycle, Place place, bool gire) {
    const Problem& problem = cycle.problem();
    const Load demand = problem.demand(cycle.stop(place));
    const Load so_far = cycle.load_so_far(place);
    row.add(problem.in_vehicles(so_far), problem.in_vehicles(demand),
            problem.in_vehicles(cycle.route_load(place) - so_far), problem.is_copy(cycle.stop(place)));
    if (gire) row.add(so_far - demand > problem.capacity(), so_far > problem.capacity());
}

void add_lengths(InputRow& row, const Walk& walk, Place place) {
    const Cycle& cycle = walk.cycle();
    const Problem& problem = walk.problem();
    const auto length = [&](Cost cost) { return tamed(problem.in_spacings(cost)); };
    const auto to_neighbour = [&](Place from, std::size_t rank) {
        const auto near = problem.near(cycle.stop(from));
        return rank < near.size() ? length(problem.cost(cycle.stop(from), near[rank])) : 0;
    };
    row.add(length(cycle.edge(place)), length(cycle.edge(place + cycle.size() - 1)), to_neighbour(place, 0),
            to_neighbour(place, 1), to_neighbour(place + 1, 0), tamed(walk.removals(place, place + 1)));
}

Matrix closeness_of(const Cycle& cycle) {
    const Problem& problem = cycle.problem();
    const std::vector<Stop> order = cycle.order();
    Matrix closeness(cycle.size(), cycle.size());
    for (Place from = 0; from < cycle.size(); ++from) {
        float* const row = closeness[from];
        for (Place to = 0; to < cycle.size(); ++to)
            row[to] = problem.in_spacings(problem.cost(order[from], order[to]));
        for (Place to = 0; to < closeness.stride(); ++to) row[to] = 4 / (1 + row[to] * row[to]);
    }
    return closeness;
}

}  // namespace

int stop_inputs(const Architecture& architecture) {
    return 2 + (architecture.problem == Kind::cvrp ? 4 : 0) + (architecture.uses_gire() ? 2 : 0) +
           (architecture.distance_inputs ? 7 : 0);
}

Matrix describe_candidates(const Turn& turn, const Architecture& architecture) {
    if (!architecture.distance_inputs) return {};
    const Cycle& cycle = turn.walk().cycle();
    const Problem& problem = cycle.problem();
    const Appraiser appraiser(turn.walk(), architecture.prices);
    const Scores prospects = prospects_of(turn, appraiser, architecture.lookahead);
    const float best = *std::max_element(prospects.begin(), prospects.end());
    const auto shortfall = [&](float worth) { return 2 * std::min(best - worth, worth_range); };
    const auto length = [&](Cost cost) { return tamed(problem.in_spacings(cost)); };
    const std::optional<Action>& before = turn.action();

    Matrix candidates(cycle.size(), candidate_inputs);
    for (Place place = 0; place < cycle.size(); ++place) {
        if (!turn.allows(place)) continue;
        const Action action = turn.after(place);
        const bool ends = turn.is_end_move(place);
        const Load overload = action.overload();
        InputRow row(candidates[place] + shortfall_column);
        row.add(shortfall(prospects[place]), shortfall(appraiser.worth(action, best - worth_range)),
                tamed(best));
        row.add(before ? length(before->reach(place)) : 0, ends ? 0 : length(cycle.edge(place)),
                length(action.open_gain()), length(action.gain()), length(action.reach(action.tail())));
        row.add(tamed(problem.in_mean_demands(overload - cycle.overload())), overload > Load{},
                tamed(appraiser.removals(action)),
                tamed(static_cast<float>(turn.walk().history().overloaded_streak())));
        row.add(appraiser.span(action), is_settling(turn.walk()));
        row.add(ends, !before, before && before->cuts() == 1, turn.choices_left() == 1);
    }
    return candidates;
}

Scene<Matrix> describe_scene(const Walk& walk, const Matrix& anchors, const Architecture& architecture) {
    const Cycle& cycle = walk.cycle();
    Scene<Matrix> scene{Matrix(cycle.size(), stop_inputs(architecture))};
    for (Place place = 0; place < cycle.size(); ++place) {
        InputRow row(scene.stops[place]);
        const Location position = walk.shown(cycle.stop(place));
        row.add(position.x, position.y);
        if (architecture.problem == Kind::cvrp) add_loads(row, cycle, place, architecture.gire);
        if (!architecture.distance_inputs) continue;
        add_lengths(row, walk, place);
        row.add(anchors[place][shortfall_column]);
    }
    if (architecture.distance_inputs) scene.closeness = closeness_of(cycle);
    if (architecture.uses_gire()) {
        scene.statistics = Matrix(1, FeasibilityHistory::statistic_count);
        std::ranges::copy(walk.history().statistics(), scene.statistics[0]);
    }
    return scene;
}

}  // namespace skd::neuopt
