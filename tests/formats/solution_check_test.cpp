#include "solver/formats/results/solution_check.hpp"

#include <doctest/doctest.h>

#include "solver/formats/results/sol_file.hpp"
#include "tests/helpers/failure.hpp"
#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

std::string violation_in(const InstanceData& data, const std::vector<Tour>& routes) {
    return first_violation(Instance(data), routes).value_or("");
}

std::string sol_refusal(const std::string& text) {
    return failure_of([&] { return checked_solution(Instance(line_data()), parse_sol(text, "s"), "s"); })
        .message;
}

}  // namespace

TEST_CASE("the first violation is named with its figures") {
    InstanceData data = line_data();
    CHECK(violation_in(data, {{1, 2}, {}, {3}}).empty());
    CHECK(violation_in(data, {{1, 2}, {4}}).starts_with("route 2 visits 4, but customers are 1 to 3"));
    CHECK(violation_in(data, {{1, 2}, {-1}}).starts_with("route 2 visits -1"));
    CHECK(violation_in(data, {{1, 2}, {3, 2}}) == "customer 2 is served twice, by routes 1 and 2");
    CHECK(violation_in(data, {{1}}) == "customer 2 is not served; the routes miss 2 of the 3 customers");
    CHECK(violation_in(data, {{1, 2, 3}}) == "route 1 carries 12, over the capacity of 10");
    data.labels = {"depot", "Ann", "Bo", "Cy"};
    CHECK(violation_in(data, {{3}, {2, 1}}) ==
          "route 2 reaches customer 1 ('Ann') at 65 at the earliest, after it closes at 20");
    data.fleet.max_vehicles = 2;
    CHECK(violation_in(data, {{1}, {2}, {3}}) == "the routes need 3 vehicles, and the fleet has 2");
    data.fleet.max_route_time = Duration(65);
    CHECK(violation_in(data, {{1, 3}, {2}}) ==
          "route 1 takes 70 in travel and service, over the limit of 65");
    data.sites[depot].due = Duration(90);
    CHECK(violation_in(data, {{1}, {2, 3}}) ==
          "route 2 reaches the depot at 100 at the earliest, after it closes at 90");
}

TEST_CASE("a missing road is a violation, and loads are given in the file's units") {
    InstanceData data = line_data();
    data.conventions.steps_per_load = 10;
    CHECK(violation_in(data, {{1, 2, 3}}) == "route 1 carries 1.2, over the capacity of 1");
    data.costs = std::make_shared<const ArcTable>(
        4, [](Node from, Node to) { return from == 1 && to == 2 ? no_road : 1; });
    CHECK(violation_in(data, {{1, 2}, {3}}) ==
          "route 1 drives from customer 1 to customer 2, where there is no road");
}

TEST_CASE("routes pass the check exactly if they can be driven") {
    Random random(4);
    int refused = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        const Instance instance(random_data(8, random));
        std::vector<Tour> routes = random_tours(instance, random);
        Node& one = random.pick(random.pick(routes));
        std::swap(one, random.pick(random.pick(routes)));
        const bool violated = first_violation(instance, routes).has_value();
        CHECK(violated != plain_objectives(instance, routes).has_value());
        refused += violated ? 1 : 0;
    }
    CHECK(refused > 100);
    CHECK(refused < 900);
}

TEST_CASE("a result must state the objectives of its routes") {
    const Instance instance(line_data());
    StoredResult result{{}, {{{100, 15}, 2, {{1, 2}, {3}}}, {{120, 1}, 3, {{1}, {2}, {3}}}}};
    const auto refusal = [&] {
        return failure_of([&] { return checked_solutions(instance, result, "r"); }).message;
    };
    CHECK(refusal() == "r, solution 2: the waiting is stated as 1, but the routes give 0");
    result.record.instance = {"R101", "0123", 100, {"tenths", 10}};
    CHECK(refusal().ends_with("options: R101 (100 customers, rounding tenths, hash 0123)"));
    result.solutions[1].point.second = 0;
    CHECK(checked_solutions(instance, result, "r").size() == 2);
}

TEST_CASE(".sol files are read in each dialect") {
    const std::vector<Tour> routes{{1, 2}, {3}};
    for (const std::string& text :
         {sol_text(routes, 100), std::string("Route 1 : 1 2\r\nRoute 2 : 3\r\nCost: 100.0\r\nOptimal: True"),
          std::string("Instance name : x\nRoutes : 2\nSolution\nroute #1:1\t2 \n\nROUTE #2: 3\n")}) {
        CHECK(looks_like_sol(text));
        CHECK(parse_sol(text, "s").routes == routes);
        CHECK(sol_refusal(text).empty());
    }
    CHECK_FALSE(looks_like_sol("# front\n1 2\n"));
    CHECK(sol_refusal(sol_text(routes, 100.1))
              .starts_with("s: the cost is stated as 100.1, but the routes give 100"));
    CHECK(sol_refusal(sol_text(routes, 101)).starts_with("s: the cost is stated as 101"));
    CHECK(sol_refusal("Route #1: 1 x\n").starts_with("s, line 1: a customer must be a number"));
}

}  // namespace skd::test
