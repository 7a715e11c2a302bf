#include <map>

#include <doctest/doctest.h>

#include "solver/model/objectives.hpp"
#include "solver/support/random.hpp"

namespace skd::test {
namespace {

using FirstOffers = std::map<Objectives, int>;

std::vector<Objectives> undominated_among(const FirstOffers& offers) {
    std::vector<Objectives> points;
    for (const auto& offer : offers) {
        const auto beats = [&](const auto& other) { return dominates(other.first, offer.first); };
        if (std::none_of(offers.begin(), offers.end(), beats)) points.push_back(offer.first);
    }
    return points;
}

}  // namespace

TEST_CASE("the archive holds exactly the non-dominated points, each with the first item offered for it") {
    Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const int span = random.between(1, 40);
        Archive<int> archive;
        FirstOffers offers;
        for (int item = 0; item < 60; ++item) {
            const int cost = random.below(span);
            const Objectives point{Cost(cost), Duration(span - cost + random.below(8))};
            const bool covered = std::any_of(offers.begin(), offers.end(), [&](const auto& other) {
                return weakly_dominates(other.first, point);
            });
            offers.emplace(point, item);
            CHECK(archive.covers(point) == covered);
            CHECK(archive.add(point, item) != covered);
            REQUIRE(archive.points() == undominated_among(offers));
        }
        for (int index = 0; index < archive.size(); ++index) {
            CHECK(archive[index] == offers.at(archive.points()[index]));
        }
    }
}

}  // namespace skd::test
