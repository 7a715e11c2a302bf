#include <cmath>
#include <map>
#include <set>

#include <doctest/doctest.h>

#include "solver/knowledge/knowledge_base.hpp"
#include "solver/search/preference.hpp"

namespace skd::test {
namespace {

using Patterns = std::set<Tour>;

Patterns as_tours(const std::vector<Pattern>& patterns) {
    Patterns tours;
    for (const Pattern& pattern : patterns)
        tours.emplace(pattern.customers().begin(), pattern.customers().end());
    return tours;
}

Solution one_route(Tour customers, int cost) {
    return Solution({std::make_shared<const Route>(Route{std::move(customers), {Cost(cost), {}}})});
}

template <class Distance>
int nearest_group(int groups, Distance distance) {
    int best = 0;
    for (int group = 1; group < groups; ++group) {
        if (distance(group / (groups - 1.0)) < distance(best / (groups - 1.0)) - 1e-12) best = group;
    }
    return best;
}

}  // namespace

TEST_CASE("a group counts every run of customers, once per objective vector, and needs l_f occurrences") {
    KnowledgeGroup group({.longest = 3, .min_count = 2, .candidates = 10, .tried = 10});
    group.extract(one_route({1, 2, 3, 4}, 10));
    group.extract(one_route({1, 2, 3, 4}, 10));
    CHECK_FALSE(group.has_candidates());
    group.extract(one_route({2, 3, 4, 1}, 11));
    CHECK(as_tours(group.candidates(2)) == Patterns{{2, 3}, {3, 4}});
    CHECK(as_tours(group.candidates(3)) == Patterns{{2, 3, 4}});
}

TEST_CASE("the candidates are the most frequent patterns") {
    Random random(1);
    PatternRanking ranking(10, 1);
    std::map<Node, int> counts;
    for (int occurrence = 0; occurrence < 3000; ++occurrence) {
        const Node customer = random.below(random.between(1, 60));
        ranking.add(customer, Tour{customer, 100}, 1);
        ++counts[customer];
        std::map<Node, int> others = counts;
        int weakest = occurrence + 1;
        for (const Pattern& pattern : ranking.candidates()) {
            weakest = std::min(weakest, others.extract(pattern.customers().front()).mapped());
        }
        REQUIRE(ranking.candidates().size() == std::min<std::size_t>(10, counts.size()));
        for (const auto& [other, count] : others) REQUIRE(count <= weakest);
    }
}

TEST_CASE("a ranking stays within its capacity, and forgets rare patterns but no frequent one") {
    PatternRanking ranking(1, 1);
    ranking.add(0, Tour{1, 2}, 500);
    for (int rare = 2; rare < 1000; ++rare) {
        ranking.add(rare, Tour{rare, 0}, 1);
        ranking.add(1, Tour{2, 1}, 1);
        ranking.forget_beyond(20);
        REQUIRE(ranking.scored() <= 20);
    }
    CHECK(as_tours(ranking.candidates()) == Patterns{{2, 1}});
}

TEST_CASE("decay lets a recent pattern overtake an old one, however long the run") {
    const auto leader = [](double decay) {
        KnowledgeGroup group({.longest = 2, .min_count = 1, .candidates = 1, .tried = 1, .decay = decay});
        for (int cycle = 0; cycle < 1003; ++cycle) {
            group.decay();
            group.count(one_route(cycle < 1000 ? Tour{1, 2} : Tour{2, 1}, 0), 1);
        }
        return as_tours(group.candidates(2));
    };
    CHECK(leader(0) == Patterns{{1, 2}});
    CHECK(leader(0.5) == Patterns{{2, 1}});
}

TEST_CASE("a reward adds to the score that occurrences gave") {
    KnowledgeGroup group({.longest = 2, .min_count = 1, .candidates = 1, .tried = 1, .reward = 1.5});
    group.count(one_route({1, 2}, 0), 2);
    group.count(one_route({2, 1}, 0), 1);
    group.reward(Pattern(Tour{2, 1}));
    CHECK(as_tours(group.candidates(2)) == Patterns{{2, 1}});
}

TEST_CASE("d_e groups learn, one of d_i gives, and an empty group passes the turn to the nearest other") {
    const auto drawn = [](int fed, int drawn_from, double cost_share) {
        KnowledgeBase base({5, {.longest = 2, .min_count = 1, .candidates = 9, .tried = 9}, fed, drawn_from});
        base.extract(one_route({1, 2}, 1), {0});
        base.extract(one_route({3, 4}, 2), {1});
        Random random(1);
        std::set<Patterns> draws;
        for (int draw = 0; draw < 50; ++draw) draws.insert(as_tours(base.draw({cost_share}, random)));
        return draws;
    };
    const Patterns low{{1, 2}};
    const Patterns high{{3, 4}};
    CHECK(drawn(1, 1, 0) == std::set<Patterns>{low});
    CHECK(drawn(1, 1, 0.75) == std::set<Patterns>{high});
    CHECK(drawn(1, 4, 0) == std::set<Patterns>{low});
    CHECK(drawn(1, 5, 0) == std::set<Patterns>{low, high});
    CHECK(drawn(3, 1, 0.5) == std::set<Patterns>{Patterns{{1, 2}, {3, 4}}});
}

TEST_CASE(
    "a point's trade-off is that of the nearest ray, or of the nearest point between the front's ends") {
    const FrontMap map(std::vector<Objectives>{{Cost(1000), Duration(5100)}, {Cost(2000), Duration(100)}});
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
        const int groups = random.between(2, 20);
        const Objectives point{Cost(random.between(1000, 2500)), Duration(random.between(100, 6000))};
        const double x = (point.cost.real() - 1000) / 1000;
        const double y = (point.waiting.real() - 100) / 5000;
        const auto group_of = [&](TradeOff trade_off) {
            return nearest_weight_vectors(trade_off.cost_share, groups, 1).front();
        };
        CHECK(group_of(map.by_rays(point, groups)) == nearest_group(groups, [&](double t) {
                  return std::abs(x * t - y * (1 - t)) / std::hypot(t, 1 - t);
              }));
        CHECK(group_of(map.by_extremes(point)) ==
              nearest_group(groups, [&](double t) { return std::hypot(x - (1 - t), y - t); }));
    }
}

TEST_CASE("a one-point front keeps its patterns in one group") {
    const Objectives only{Cost(8273), Duration(0)};
    const FrontMap map(std::vector{only});
    for (const Objectives point : {only, Objectives{Cost(9000), Duration(0)}}) {
        CHECK(map.by_rays(point, 20).cost_share == 0);
        CHECK(map.by_extremes(point).cost_share == 0);
    }
}

}  // namespace skd::test
