#include "solver/search/construct/route_crossover.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

/// Customers 1 and 2, 3 and 4 and so on share a route or not, so that two such solutions have several
/// components.
Solution paired_at_random(const Instance& instance, Random& random) {
    std::vector<Tour> tours;
    for (Node first = 1; first < instance.customers(); first += 2) {
        Tour pair{first, first + 1};
        random.shuffle(pair);
        if (plain_objectives(instance, pair) && random.chance(0.7)) {
            tours.push_back(pair);
        } else {
            tours.insert(tours.end(), {{first}, {first + 1}});
        }
    }
    return {instance, tours};
}

/// The non-dominated ones among all the solutions that can be made of the parents' routes.
std::vector<Objectives> best_of_all_children(const Instance& instance, const Solution& base,
                                             const Solution& donor) {
    std::vector<SharedRoute> routes = base.routes();
    routes.insert(routes.end(), donor.routes().begin(), donor.routes().end());
    Archive<int> children;
    for (unsigned chosen = 0; chosen < 1U << routes.size(); ++chosen) {
        std::vector<Tour> tours;
        for (unsigned route = 0; route < routes.size(); ++route) {
            if ((chosen >> route & 1U) != 0) tours.push_back(routes[route]->customers);
        }
        if (const auto objectives = plain_objectives(instance, tours)) children.add(*objectives, 0);
    }
    return children.points();
}

}  // namespace

TEST_CASE("the crossover finds the best of all solutions made of the parents' routes") {
    Random random(1);
    int new_children = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const Instance instance(random_data(6, random));
        const Solution base = paired_at_random(instance, random);
        const Solution donor = paired_at_random(instance, random);
        const Archive<Solution> no_front;
        LocalArchive archive(no_front, false);
        cross_routes(instance, base, donor, archive);
        std::vector<Objectives> found;
        for (const Solution& child : archive.solutions()) {
            found.push_back(plain_objectives(instance, child).value());
            new_children += found.back() != base.objectives() && found.back() != donor.objectives() ? 1 : 0;
        }
        CHECK(found == best_of_all_children(instance, base, donor));
    }
    CHECK(new_children > 10);
}

}  // namespace skd::test
