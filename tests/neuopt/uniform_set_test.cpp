#include "solver/neuopt/search/uniform_set.hpp"

#include <cmath>
#include <numeric>

#include <doctest/doctest.h>

namespace skd::neuopt {
namespace {

bool same(Location a, Location b) { return a.x == b.x && a.y == b.y; }

}  // namespace

// The values are numpy's.
TEST_CASE("seed 1234 gives the published TSP sets") {
    for (const auto& [size, last, sum] :
         {std::tuple{20, Location{0.5413526520038782, 0.8528750654734765}, 199797.48285},
          {50, {0.763479647202604, 0.07979716341570153}, 499879.84247},
          {100, {0.9933076554692849, 0.6778051546760324}, 999869.95724}}) {
        const auto set = first_instances({Problem::tsp, size}, 10'000);
        CHECK(same(set.front().locations.front(), {0.1915194503788923, 0.6221087710398319}));
        CHECK(same(set.back().locations.back(), last));
        double total = 0;
        for (const UniformInstance& instance : set) {
            for (const Location& location : instance.locations) total += location.x + location.y;
        }
        CHECK(std::abs(total - sum) < 1e-4);
    }
}

TEST_CASE("seed 1234 gives the published CVRP sets, and a prefix is the same as in the whole") {
    for (const auto& [size, capacity, last, first_demands, sum] :
         {std::tuple{20, 30, Location{0.2197403893523291, 0.8431558977142128},
                     std::vector{5, 3, 5, 8, 5, 1, 8, 4}, 999780},
          {50, 40, {0.823162513269085, 0.5758114128514862}, {9, 2, 7, 5, 7, 6, 6, 4}, 2500179},
          {100, 50, {0.3960150450567864, 0.13458513903738079}, {1, 3, 1, 4, 4, 1, 6, 3}, 5000827}}) {
        const auto set = first_instances({Problem::cvrp, size}, 10'000);
        CHECK(set.front().capacity == capacity);
        CHECK(same(set.front().locations[1], {0.5542693865183056, 0.1809782379192011}));
        CHECK(same(set.back().locations.front(), {0.9892668859932857, 0.8115507743851926}));
        CHECK(same(set.back().locations.back(), last));
        CHECK(std::equal(first_demands.begin(), first_demands.end(), set.front().demands.begin()));
        int total = 0;
        for (const UniformInstance& one : set)
            total = std::accumulate(one.demands.begin(), one.demands.end(), total);
        CHECK(total == sum);
        CHECK(keyword_text(first_instances({Problem::cvrp, size}, 3).back()) == keyword_text(set[2]));
    }
}

TEST_CASE("a uniform instance is read without rounding") {
    const UniformInstance drawn = first_instances({Problem::tsp, 20}, 1).front();
    const Instance instance = instance_of(drawn);
    const auto& at = drawn.locations;
    CHECK(std::abs(instance.conventions().in_units(instance.cost(0, 1)) -
                   std::hypot(at[0].x - at[1].x, at[0].y - at[1].y)) < 1e-7);
}

}  // namespace skd::neuopt
