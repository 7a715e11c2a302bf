#include <doctest/doctest.h>

#include "solver/api/solve.hpp"
#include "solver/neuopt/search/uniform_set.hpp"
#include "tests/helpers/failure.hpp"
#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

Configuration neuopt_with(std::initializer_list<std::pair<std::string_view, std::string_view>> values) {
    Configuration configuration{parameter_table()};
    configuration.set("preset", "neuopt");
    for (const auto& [key, text] : values) configuration.set(key, text);
    return configuration;
}

}  // namespace

TEST_CASE("every policy's answer is feasible and costs what it says, down to one customer") {
    for (const neuopt::Problem problem : {neuopt::Problem::tsp, neuopt::Problem::cvrp}) {
        for (const int size : {2, 3, 4, 5, 17}) {
            const Instance instance = neuopt::uniform_instance(problem, size);
            for (const std::string_view policy : {"learned", "teacher", "random"}) {
                for (const std::string_view cuts : {"2", "5"}) {
                    const Result result =
                        solve(instance, neuopt_with({{"policy", policy}, {"K", cuts}, {"steps", "12"}}));
                    REQUIRE(result.solutions.size() == 1);
                    CHECK(plain_objectives(instance, result.solutions[0]) ==
                          result.solutions[0].objectives());
                }
            }
        }
    }
}

TEST_CASE("the built-in networks find the exact optimum of small instances") {
    for (const neuopt::Problem problem : {neuopt::Problem::tsp, neuopt::Problem::cvrp}) {
        const Instance instance = neuopt::uniform_instance(problem, 8);
        const Result exact = solve(instance, neuopt_with({{"algorithm", "anneal"}, {"steps", "1"}}));
        CHECK(solve(instance, neuopt_with({{"steps", "150"}})).record.score == exact.record.score);
    }
}

TEST_CASE("a far depot does not keep a search overloaded") {
    neuopt::UniformInstance drawn = neuopt::first_instances({neuopt::Problem::cvrp, 30, 1, 1}, 1).front();
    drawn.locations.front() = {10, 10};
    const Instance instance = instance_of(drawn);
    const auto cost = [&](std::string_view algorithm, std::string_view steps) {
        return *solve(instance, neuopt_with({{"algorithm", algorithm}, {"steps", steps}})).record.score;
    };
    CHECK(cost("neuopt", "100") < 1.01 * cost("anneal", "2"));
}

TEST_CASE("the episodes begin from a start that has more routes than the load needs") {
    const Instance instance = neuopt::uniform_instance(neuopt::Problem::cvrp, 40);
    StoredSolution alone{{}, 40};
    Objectives total;
    for (const Node customer : instance.customer_list()) {
        alone.routes.push_back({customer});
        total += make_route(instance, {customer})->objectives;
    }
    alone.point = in_units(total, instance.conventions());
    const Result result =
        solve(instance, neuopt_with({{"steps", "1"}}), {.warm_start = EarlierResult{"alone", {{}, {alone}}}});
    // One action joins three pairs of routes at most.
    CHECK(result.solutions[0].vehicles() >= 36);
    CHECK(result.solutions[0].vehicles() < 40);
}

TEST_CASE("NeuOpt refuses time windows") {
    const Failure failure =
        failure_of([] { return solve(Instance(line_data()), neuopt_with({{"steps", "1"}})); });
    CHECK(failure.fault == Fault::bad_input);
    CHECK(failure.message.find("time windows") != std::string::npos);
}

TEST_CASE("NeuOpt's episodes end alike on one thread and on three" * doctest::test_suite("threads")) {
    const Instance instance = neuopt::uniform_instance(neuopt::Problem::cvrp, 20);
    const auto tour = [&](std::string_view threads, std::string_view seed) {
        return solve(instance,
                     neuopt_with({{"steps", "6"}, {"augment", "4"}, {"threads", threads}, {"seed", seed}}))
            .solutions[0]
            .giant_tour();
    };
    CHECK(tour("1", "1") == tour("3", "1"));
    CHECK(tour("1", "1") != tour("1", "2"));
}

}  // namespace skd::test
