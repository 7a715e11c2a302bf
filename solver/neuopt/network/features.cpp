#include "solver/neuopt/network/features.hpp"

#include <cmath>
#include <numeric>

namespace skd::neuopt {
namespace {

/// In neighbour distances. The network is not told by how much more than this a move falls short of the best.
constexpr float value_range = 1.5F;

/// Fills a row from the left.
struct FeatureRow {
    float* next;

    void add(auto... values) { ((*next++ = static_cast<float>(values)), ...); }
};

/// Keeps a value within 4 of zero, so that an outlier cannot drown the other features.
float squashed(float value) { return value / (1 + std::abs(value) / 4); }

float length_feature(const Graph& graph, Cost cost) { return squashed(graph.in_neighbour_distances(cost)); }

/// For each allowed move, the value of the best action that makes it and at most `lookahead` more I-moves.
Scores lookahead_values(const ActionBuilder& builder, const ActionEvaluator& evaluator, int lookahead) {
    Scores values(builder.state().cycle().size(), minus_infinity);
    float floor = minus_infinity;
    for (Position move = 0; move < std::ssize(values); ++move) {
        if (!builder.allows(move)) continue;
        float& best = values[move];
        const int depth = std::min(lookahead, builder.moves_left_after(move));
        evaluator.for_each_extension(builder.after(move), depth, [&](const Action& action) {
            best = std::max(best, evaluator.value(action, std::max(floor, best)));
        });
        floor = std::max(floor, best - value_range);
    }
    return values;
}

/// The paper's features of a CVRP. GIRE adds whether the route is overloaded before and after the visit.
void add_loads(FeatureRow& row, const Cycle& cycle, Position position, bool gire) {
    const Graph& graph = cycle.graph();
    const Vertex vertex = cycle.vertex(position);
    const Load demand = graph.demand(vertex);
    const Load so_far = cycle.load_so_far(position);
    const Load to_come = cycle.route_load(position) - so_far;
    row.add(graph.in_capacities(so_far), graph.in_capacities(demand), graph.in_capacities(to_come));
    row.add(graph.is_copy(vertex));
    if (gire) row.add(so_far - demand > graph.capacity(), so_far > graph.capacity());
}

void add_lengths(FeatureRow& row, const State& state, Position position) {
    const Cycle& cycle = state.cycle();
    const Graph& graph = state.graph();
    const auto to_neighbour = [&](Position from, std::size_t rank) {
        const auto near = graph.neighbours(cycle.vertex(from));
        return rank < near.size() ? length_feature(graph, graph.cost(cycle.vertex(from), near[rank])) : 0;
    };
    const Position previous = position + cycle.size() - 1;
    row.add(length_feature(graph, cycle.edge(position)), length_feature(graph, cycle.edge(previous)));
    row.add(to_neighbour(position, 0), to_neighbour(position, 1), to_neighbour(position + 1, 0));
    row.add(squashed(state.removals(position, position + 1)));
}

Matrix closeness_of(const Cycle& cycle) {
    const Graph& graph = cycle.graph();
    const std::vector<Vertex> order = cycle.order();
    Matrix closeness(cycle.size(), cycle.size());
    for (Position from = 0; from < cycle.size(); ++from) {
        float* const row = closeness[from];
        for (Position to = 0; to < cycle.size(); ++to)
            row[to] = graph.in_neighbour_distances(graph.cost(order[from], order[to]));
        for (Position to = 0; to < closeness.stride(); ++to) row[to] = 4 / (1 + row[to] * row[to]);
    }
    return closeness;
}

/// One column of the positional encoding before it is smoothed, by the authors' formula.
std::vector<double> cyclic_wave(int positions, int width, int column) {
    constexpr double full_turn = 2 * std::numbers::pi;
    const int half = width / 2;
    const int band = (3 * (column / 3)) + 1;
    const double shortest = std::pow(positions, 1.0 / half);
    const double growth = (positions - shortest) / (half - 1);
    const double period = band < half - 1 ? std::floor(shortest + band * growth) : positions;
    const double phase = column <= half ? 0 : full_turn * (half - column) / half;
    const double hundredths_per_position = 100 * period * std::ceil(positions / period) / positions;
    std::vector<double> values;
    for (int position = 0; position < positions; ++position) {
        const double along = 0.01 * std::floor(position * hundredths_per_position);
        const double folded = std::abs(std::fmod(along, 2 * period) - period);
        const double angle = full_turn / period * folded + phase;
        values.push_back(column % 2 == 0 ? std::sin(angle) : std::cos(angle));
    }
    return values;
}

}  // namespace

int vertex_feature_count(const Architecture& architecture) {
    const int loads = architecture.problem == Problem::cvrp ? 4 : 0;
    return 2 + loads + (architecture.uses_gire() ? 2 : 0) + (architecture.distance_inputs ? 7 : 0);
}

Matrix candidate_features(const ActionBuilder& builder, const Architecture& architecture) {
    if (!architecture.distance_inputs) return {};
    const State& state = builder.state();
    const Cycle& cycle = state.cycle();
    const ActionEvaluator evaluator(state, architecture.prices);
    const Scores values = lookahead_values(builder, evaluator, architecture.lookahead);
    const float best = *std::ranges::max_element(values);
    const auto regret = [&](float value) { return 2 * std::min(best - value, value_range); };
    const auto length = [&](Cost cost) { return length_feature(state.graph(), cost); };
    const std::optional<Action>& before = builder.action();

    Matrix candidates(cycle.size(), candidate_feature_count);
    for (Position move = 0; move < cycle.size(); ++move) {
        if (!builder.allows(move)) continue;
        const Action action = builder.after(move);
        const bool ends = builder.is_end_move(move);
        const Load overload = action.overload();
        FeatureRow row{candidates[move]};
        // The teacher's values: with the lookahead, of ending at once, and of the best candidate.
        row.add(regret(values[move]), regret(evaluator.value(action, best - value_range)), squashed(best));
        // The edges that the move adds and removes, the gains, and the edge that would end the action.
        row.add(before ? length(before->cost_from_source(move)) : 0, ends ? 0 : length(cycle.edge(move)));
        row.add(length(action.open_gain()), length(action.gain()),
                length(action.cost_from_source(action.tail())));
        // The other terms of the value.
        row.add(squashed(state.graph().in_mean_demands(overload - cycle.overload())), overload > Load{});
        row.add(squashed(evaluator.removals(action)),
                squashed(static_cast<float>(state.history().overloaded_streak())));
        row.add(evaluator.span(action), is_intensifying(state));
        // Whether this is the E-move, the S-move, the second move, or the last that K allows.
        row.add(ends, !before, before && before->cuts() == 1, builder.moves_left() == 1);
    }
    return candidates;
}

Observation<Matrix> observation_of(const State& state, const Matrix& anchors,
                                   const Architecture& architecture) {
    const Cycle& cycle = state.cycle();
    Observation<Matrix> observation{Matrix(cycle.size(), vertex_feature_count(architecture))};
    for (Position position = 0; position < cycle.size(); ++position) {
        FeatureRow row{observation.vertices[position]};
        const Location location = state.augmented_location(cycle.vertex(position));
        row.add(location.x, location.y);
        if (architecture.problem == Problem::cvrp) add_loads(row, cycle, position, architecture.gire);
        if (!architecture.distance_inputs) continue;
        add_lengths(row, state, position);
        row.add(anchors[position][0]);  // its regret as the anchor
    }
    if (architecture.distance_inputs) observation.closeness = closeness_of(cycle);
    if (architecture.uses_gire()) {
        observation.statistics = Matrix(1, FeasibilityHistory::statistic_count);
        std::ranges::copy(state.history().statistics(), observation.statistics[0]);
    }
    return observation;
}

Matrix positional_encoding(int positions, int width) {
    Matrix table(positions, width);
    for (int column = 0; column < width; ++column) {
        const std::vector<double> wave = cyclic_wave(positions, width, column);
        const double mean = std::accumulate(wave.begin(), wave.end(), 0.0) / positions;
        for (int position = 0; position < positions; ++position) {
            double window = 0;
            for (int shift = -2; shift <= 2; ++shift)
                window += wave[(position + shift + 2 * positions) % positions];
            table[position][column] = static_cast<float>(window / 5 - mean);
        }
    }
    return table;
}

}  // namespace skd::neuopt
