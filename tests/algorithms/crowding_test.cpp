#include "solver/algorithms/thesis/crowding.hpp"

#include <doctest/doctest.h>

#include "solver/algorithms/mols/bounded_archive.hpp"
#include "solver/support/random.hpp"

namespace skd::test {
namespace {

std::vector<Objectives> points_at(std::initializer_list<std::pair<int, int>> pairs) {
    std::vector<Objectives> points;
    for (const auto& [cost, waiting] : pairs) points.push_back({Cost(cost), Duration(waiting)});
    return points;
}

}  // namespace

TEST_CASE("NSGA-II's order takes ranks in turn, the ends and the least crowded first, and copies late") {
    const auto points = points_at({{1, 9}, {0, 10}, {10, 0}, {5, 5}, {6, 6}, {0, 10}, {7, 7}});
    CHECK(crowded_order(points) == std::vector{1, 2, 3, 0, 5, 4, 6});
}

TEST_CASE("in NSGA-II's order no point comes after one that it dominates") {
    Random random(1);
    std::vector<Objectives> points(200);
    for (Objectives& point : points) point = {Cost(random.below(15)), Duration(random.below(15))};
    const std::vector<int> order = crowded_order(points);
    REQUIRE(order.size() == points.size());
    for (std::size_t late = 0; late < order.size(); ++late) {
        for (std::size_t early = 0; early < late; ++early) {
            REQUIRE_FALSE(dominates(points[order[late]], points[order[early]]));
        }
    }
}

TEST_CASE("a bounded archive evicts its most crowded member, never an end, and keeps the tags") {
    BoundedArchive archive(3);
    for (const Objectives point : points_at({{0, 10}, {10, 0}, {1, 9}})) CHECK(archive.add(point, {}));
    archive.members().back()->explored = true;
    CHECK(archive.add({Cost(5), Duration(5)}, {}));
    CHECK_FALSE(archive.add({Cost(9), Duration(1)}, {}));
    CHECK(archive.points() == points_at({{0, 10}, {5, 5}, {10, 0}}));
    CHECK(archive.members().back()->explored);
}

}  // namespace skd::test
