#include <cmath>
#include <numeric>
#include <set>

#include <doctest/doctest.h>

#include "solver/neuopt/search/teacher.hpp"
#include "solver/neuopt/search/uniform_set.hpp"

namespace skd::neuopt {
namespace {

std::vector<Vertex> in_order(int size) {
    std::vector<Vertex> order(size);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

template <class Visit>
void each_action(const ActionBuilder& builder, const Visit& visit) {
    if (builder.moves_left() == 0) return visit(*builder.action());
    for (Position position = 0; position < builder.state().cycle().size(); ++position) {
        if (!builder.allows(position)) continue;
        ActionBuilder next = builder;
        next.add(position);
        each_action(next, visit);
    }
}

/// Drives the routes customer by customer, with nothing from Cycle but their lists.
std::pair<Cost, Load> driven(const Instance& instance, const Cycle& cycle) {
    Cost cost;
    Load overload;
    std::multiset<Node> served;
    for (const Tour& route : cycle.routes()) {
        Node last = depot;
        Load load;
        for (const Node customer : route) {
            cost += instance.cost(std::exchange(last, customer), customer);
            load += instance.site(customer).demand;
            served.insert(customer);
        }
        cost += instance.cost(last, depot);
        overload += std::max(load - instance.fleet().capacity, Load{});
    }
    REQUIRE(std::ranges::equal(served, instance.customer_list()));
    return {cost, overload};
}

}  // namespace

TEST_CASE("S(2) I(4) I(7) E(8) reverses two blocks in place") {
    const Graph graph(uniform_instance(Problem::tsp, 9), DepotCopies::few);
    const State state(Cycle(graph, in_order(9)));
    ActionBuilder builder(state, 5);
    for (const int node : {2, 4, 7, 8}) {
        REQUIRE(builder.allows(node - 1));
        builder.add(node - 1);
    }
    CHECK(builder.moves_left() == 0);
    CHECK(builder.action()->result().order() == std::vector{0, 1, 3, 2, 6, 5, 4, 7, 8});
}

TEST_CASE("the masks allow 14,260 actions that change a tour of 20, and bar the last anchor") {
    const Graph graph(uniform_instance(Problem::tsp, 20), DepotCopies::few);
    State state(Cycle(graph, in_order(20)));
    int actions = 0;
    each_action(ActionBuilder(state, 4), [&](const Action& action) { actions += action.cuts() > 1 ? 1 : 0; });
    CHECK(actions == 14'260);
    state.apply(Action(state.cycle(), 7).with_cut(12));
    for (Vertex vertex = 0; vertex < 20; ++vertex)
        CHECK(ActionBuilder(state, 4).allows(state.cycle().position(vertex)) == (vertex != 7));
}

TEST_CASE("every allowed action gives a whole tour with the predicted cost and overload") {
    Random random(1);
    for (std::uint32_t seed = 0; seed < 24; ++seed) {
        const Instance instance = uniform_instance(seed % 4 == 0 ? Problem::tsp : Problem::cvrp, 9, seed);
        const Graph graph(instance, problem_of(instance) == Problem::tsp ? 0 : random.between(1, 4));
        std::vector<Vertex> order = in_order(graph.size());
        random.shuffle(order);
        const State state(Cycle(graph, order));
        each_action(ActionBuilder(state, 5), [&](const Action& action) {
            const Cycle result = action.result();
            const auto [cost, overload] = driven(instance, result);
            REQUIRE(cost == state.cycle().cost() - action.gain());
            REQUIRE(overload == action.overload());
            REQUIRE(std::pair(result.cost(), result.overload()) == std::pair(cost, overload));
        });
    }
}

TEST_CASE(
    "the first CVRP cycle takes the lowest customer that fits, and has the paper's copies of the depot") {
    const UniformInstance drawn{"five", std::vector<Location>(6), {6, 7, 4, 9, 3}, 10};
    const Graph graph(instance_of(drawn), DepotCopies::paper);
    CHECK(graph.first_fit_order() == std::vector{0, 10, 12, 1, 11, 14, 2, 13, 3, 4, 5, 6, 7, 8, 9});
    for (const auto& [size, vertices] : {std::pair{20, 30}, {50, 70}, {100, 120}}) {
        CHECK(Graph(uniform_instance(Problem::cvrp, size), DepotCopies::paper).size() == vertices);
    }
}

TEST_CASE("the nearest cycle passes over a customer that does not fit") {
    const UniformInstance drawn{"line", {{0, 0}, {4, 0}, {1, 0}, {2, 0}, {3, 0}}, {2, 6, 7, 2}, 10};
    CHECK(nearest_neighbour_routes(instance_of(drawn)) == std::vector<Tour>{{2, 4, 1}, {3}});
}

TEST_CASE("a state counts gains on its best feasible and nearly feasible costs, and its stall") {
    // Ten customers of demand 10 at one location, 1 from the depot: epsilon is one customer too many.
    UniformInstance drawn{"pile", std::vector<Location>(11, {1, 0}), std::vector<int>(10, 10), 20};
    drawn.locations.front() = {0, 0};
    const Instance instance = instance_of(drawn);
    const Graph graph(instance, 7);
    const Cost trip = instance.cost(0, 1) + instance.cost(1, 0);
    const auto start = [&](std::vector<Tour> routes) {
        return State(*cycle_of(graph, Solution(instance, std::move(routes))));
    };
    // Cuts after a route's last customer and after the next route's, which joins the two.
    const auto merge = [&](State& state, Node first, Node second) {
        const auto position = [&](Node customer) { return state.cycle().position(customer + 6); };
        return state.apply(Action(state.cycle(), position(first)).with_cut(position(second)));
    };
    State state = start({{1}, {2}, {3}, {4, 5}, {6}, {7, 8}, {9, 10}});
    const Improvement fits = merge(state, 1, 2);
    CHECK(std::tuple(fits.feasible, fits.epsilon_feasible, state.stalled_steps()) ==
          std::tuple(trip, Cost{}, 1));
    const Improvement nearly = merge(state, 3, 5);
    CHECK(std::tuple(nearly.feasible, nearly.epsilon_feasible, state.stalled_steps()) ==
          std::tuple(Cost{}, trip + trip, 2));
    const Improvement too_much = merge(state, 6, 8);
    CHECK(std::tuple(too_much.feasible, too_much.epsilon_feasible, state.stalled_steps()) ==
          std::tuple(Cost{}, Cost{}, 3));
    CHECK(state.best().cost() == state.cycle().cost() + trip + trip);
}

TEST_CASE("exploration statistics start after 24 steps, and count the changes of feasibility") {
    FeasibilityHistory history;
    CHECK(history.entropy_penalty() == 2);
    for (int step = 0; step < 23; ++step) history.add(step % 3 == 0);
    CHECK(history.statistics() == std::array<float, 9>{});
    history.add(false);
    // F, then eight times FUU: 8 of UU, 1 of FF, 7 of UF and 8 of FU.
    const std::array<float, 9> expected{8.0F / 24, 8.0F / 15, 1.0F / 24, 1.0F / 9, 7.0F / 24,
                                        7.0F / 15, 8.0F / 24, 8.0F / 9,  0};
    for (int index = 0; index < 9; ++index)
        CHECK(std::abs(history.statistics()[index] - expected[index]) < 1e-4);
    CHECK(history.entropy_penalty() == doctest::Approx(0.4621).epsilon(1e-3));
    CHECK(history.overloaded_streak() == 2);
}

TEST_CASE("a removal fades to 1/e in 200 steps, however long the episode has been") {
    EdgeMemory memory(3);
    for (int round = 0; round < 5; ++round) {
        for (int step = 0; step < 2700; ++step) memory.fade();
        memory.note_removal(1, 2);
        for (int step = 0; step < 200; ++step) memory.fade();
        CHECK(memory.removals(2, 1) == doctest::Approx(0.367).epsilon(0.01));
        CHECK(memory.removals(0, 1) == 0);
    }
}

TEST_CASE("the teacher's probability of an anchor is that of all the actions that begin there") {
    const Graph graph(uniform_instance(Problem::tsp, 9), DepotCopies::few);
    const State state(Cycle(graph, in_order(9)));
    const TeacherSettings settings{0.1F, default_prices(Problem::tsp)};
    std::vector<double> weights(9);
    each_action(ActionBuilder(state, 4), [&](const Action& action) {
        weights[action.anchor()] +=
            std::exp(ActionEvaluator(state, settings.prices).value(action) / settings.temperature);
    });
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    const Scores probabilities =
        masked_softmax(Teacher(settings).logits(ActionBuilder(state, 4)), ActionBuilder(state, 4));
    for (Position position = 0; position < 9; ++position)
        CHECK(std::abs(probabilities[position] - weights[position] / total) < 0.01);
}

}  // namespace skd::neuopt
