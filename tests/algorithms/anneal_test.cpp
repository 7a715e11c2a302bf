#include <doctest/doctest.h>

#include "solver/api/solve.hpp"
#include "solver/model/objectives.hpp"
#include "solver/search/construct/exact_front.hpp"
#include "solver/support/threads.hpp"
#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

using Overrides = std::vector<std::pair<std::string_view, std::string_view>>;

std::vector<Objectives> annealed_front(const Instance& instance, const Overrides& overrides) {
    Configuration configuration{parameter_table()};
    for (const auto& [key, text] : overrides) configuration.set(key, text);
    std::vector<Objectives> points;
    for (const Solution& solution : solve(instance, configuration).solutions) {
        REQUIRE(plain_objectives(instance, solution) == solution.objectives());
        REQUIRE(solution.vehicles() <= instance.max_vehicles());
        points.push_back(solution.objectives());
    }
    return points;
}

/// Adds to `front` every way to serve the customers from `next` on, in the tours or in new ones.
void try_every_solution(const Instance& instance, std::vector<Tour>& tours, Node next, Archive<int>& front) {
    if (next == instance.nodes()) {
        if (const auto objectives = plain_objectives(instance, tours)) front.add(*objectives, 0);
        return;
    }
    for (int tour = 0; tour < std::ssize(tours); ++tour) {
        for (int index = 0; index <= std::ssize(tours[tour]); ++index) {
            tours[tour].insert(tours[tour].begin() + index, next);
            try_every_solution(instance, tours, next + 1, front);
            tours[tour].erase(tours[tour].begin() + index);
        }
    }
    if (std::ssize(tours) == instance.max_vehicles()) return;
    tours.push_back({next});
    try_every_solution(instance, tours, next + 1, front);
    tours.pop_back();
}

}  // namespace

TEST_CASE("the default algorithm finds the exact front of up to 8 customers") {
    Random random(1);
    std::size_t points = 0;
    for (int trial = 0; trial < 96; ++trial) {
        CAPTURE(trial);
        InstanceData data = random_data(1 + trial % 8, random);
        if (trial % 3 == 0) data.fleet = {Load(80), 3};
        const Instance instance(data);
        Archive<int> exact;
        std::vector<Tour> tours;
        try_every_solution(instance, tours, 1, exact);
        CHECK(annealed_front(instance, {{"iterations", "1"}}) == exact.points());
        points += exact.size();
    }
    CHECK(points > 200);
}

TEST_CASE("a little past that size, the search itself finds the exact front") {
    Random random(4);
    for (int trial = 0; trial < 20; ++trial) {
        CAPTURE(trial);
        const Instance instance(random_data(most_exact_customers + 1, random));
        CHECK(annealed_front(instance, {{"iterations", "80"}}) == exact_front(instance).points());
    }
}

TEST_CASE("a second thread gets work on a single long route") {
    Random random(5);
    InstanceData data = random_data(60, random);
    std::fill(data.sites.begin(), data.sites.end(), Site{});
    data.fleet.max_vehicles = 1;
    const Instance instance(data);
    const auto offers_with = [&](std::string_view threads) {
        Configuration configuration{parameter_table()};
        for (const auto& [key, text] :
             Overrides{{"iterations", "1"}, {"expedition-size", "20"}, {"threads", threads}})
            configuration.set(key, text);
        int offers = 0;
        static_cast<void>(solve(instance, configuration, {.observe = [&](const Solution&) { ++offers; }}));
        return offers;
    };
    CHECK(offers_with("2") > offers_with("1"));
}

TEST_CASE("every vector width gives the same front, and another seed another") {
    Random random(2);
    const Instance instance(random_data(60, random));
    const auto front = annealed_front(instance, {{"iterations", "10"}});
    for (const std::string_view code : {"scalar", "baseline", "avx2"}) {
        CHECK(annealed_front(instance, {{"iterations", "10"}, {"vector-code", code}}) == front);
    }
    CHECK(annealed_front(instance, {{"iterations", "10"}, {"seed", "2"}}) != front);
}

TEST_SUITE("threads") {
    TEST_CASE("a seed, iterations and threads fix the front") {
        Random random(3);
        InstanceData data = random_data(70, random);
        data.fleet.max_vehicles = 24;
        const Instance instance(data);
        for (const Overrides& variant :
             std::vector<Overrides>{{{"threads", "2"}},
                                    {{"threads", "5"}, {"expedition-size", "20"}, {"injections", "1"}},
                                    {{"threads", "3"}, {"expedition-size", "20"}, {"objective", "cost"}}}) {
            Overrides overrides = variant;
            overrides.emplace_back("iterations", "8");
            const auto front = annealed_front(instance, overrides);
            CHECK_FALSE(front.empty());
            CHECK(annealed_front(instance, overrides) == front);
        }
    }

    TEST_CASE("a team does each task once, and hands a failure to its caller") {
        Team team(4);
        std::vector<int> done(100, 0);
        for (int batch = 0; batch < 20; ++batch) team.run(100, [&](int task, int) { ++done[task]; });
        CHECK(done == std::vector(100, 20));
        CHECK_THROWS_AS(team.run(8, [](int, int) { throw std::length_error("too long"); }),
                        std::length_error);
        team.run(100, [&](int task, int) { done[task] = 0; });
        CHECK(done == std::vector(100, 0));
    }
}

}  // namespace skd::test
