#include "solver/front/similarity.hpp"

#include <set>

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"

namespace skd::test {
namespace {

std::set<std::pair<Node, Node>> arcs_of(const Solution& solution) {
    std::set<std::pair<Node, Node>> arcs;
    for (const SharedRoute& route : solution.routes()) {
        Node here = depot;
        for (const Node next : route->customers) arcs.emplace(std::exchange(here, next), next);
        arcs.emplace(here, depot);
    }
    return arcs;
}

/// Whose objectives are made up.
ArcSet arcs_at(const Tour& tour, int cost, int waiting) {
    return ArcSet(Solution({std::make_shared<const Route>(Route{tour, {Cost(cost), Duration(waiting)}})}));
}

}  // namespace

TEST_CASE("similarity is the arcs of both over the arcs of either") {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Instance instance(random_data(7, random));
        const Solution a(instance, random_tours(instance, random));
        const Solution b(instance, random_tours(instance, random));
        auto either = arcs_of(a);
        auto both = arcs_of(b);
        either.merge(both);
        CHECK(ArcSet(a).similarity(ArcSet(b)) ==
              static_cast<double>(both.size()) / static_cast<double>(either.size()));
        CHECK(ArcSet(a).similarity(ArcSet(a)) == 1);
    }
}

TEST_CASE("a point's rank is one more than the worst rank among those that dominate it") {
    Random random(2);
    std::vector<Objectives> points(300);
    for (Objectives& point : points) point = {Cost(random.below(15)), Duration(random.below(15))};
    std::sort(points.begin(), points.end());
    const std::vector<int> ranks = pareto_ranks(points);
    for (std::size_t index = 0; index < points.size(); ++index) {
        int expected = 0;
        for (std::size_t other = 0; other < points.size(); ++other) {
            if (dominates(points[other], points[index])) expected = std::max(expected, ranks[other] + 1);
        }
        CHECK(ranks[index] == expected);
    }
}

TEST_CASE("a sample holds each solution once, whatever the order of its routes or of the visits") {
    const Instance instance(line_data());
    VisitSample once(10);
    once.see(Solution(instance, {{1, 2}, {3}}));
    once.see(Solution(instance, {{3}, {1, 2}}));
    CHECK(once.members().size() == 1);
    CHECK(once.visits() == 2);

    Random random(3);
    const Instance larger(random_data(10, random));
    std::vector<Solution> visits(100);
    for (Solution& visit : visits) visit = Solution(larger, random_tours(larger, random));
    const auto sampled = [&] {
        VisitSample sample(10);
        for (const Solution& visit : visits) sample.see(visit);
        std::vector<Objectives> points;
        for (const ArcSet* member : sample.members()) points.push_back(member->objectives());
        return points;
    };
    const auto first = sampled();
    random.shuffle(visits);
    CHECK(first.size() == 10);
    CHECK(sampled() == first);
}

TEST_CASE("the study finds the structure that close solutions share") {
    // Two far groups of 51, whose tours have no arc in common.
    std::vector<ArcSet> solutions;
    for (int step = 0; step < 51; ++step) {
        solutions.push_back(arcs_at({1, 2, 3}, step, step));
        solutions.push_back(arcs_at({3, 2, 1}, 1000 + step, 1000 + step));
    }
    std::vector<const ArcSet*> members;
    members.reserve(solutions.size());
    for (const ArcSet& solution : solutions) members.push_back(&solution);
    Random random(4);
    const std::vector<RankRegion> regions = similarity_study(members, 2500, 10, random);
    REQUIRE(regions.size() == 5);
    CHECK(regions[0].points.size() == 21);
    CHECK(regions[0].points.back() == Objectives{Cost(20), Duration(20)});
    for (const RankRegion& region : regions) {
        for (std::size_t size = 0; size < neighbourhood_sizes.size(); ++size) {
            CHECK(region.to_nearest.at(size) ==
                  doctest::Approx(std::min(1.0, 50.0 / neighbourhood_sizes.at(size))));
        }
        CHECK(region.to_any == doctest::Approx(0.5).epsilon(0.06));
    }
}

}  // namespace skd::test
