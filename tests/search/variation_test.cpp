#include "solver/search/tour/variation.hpp"

#include <numeric>
#include <set>

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"

namespace skd::test {
namespace {

/// Goldberg and Lingle's: copy the donor's segment, and map each clash through the two segments.
Tour textbook_pmx(const Tour& base, const Tour& donor, int begin, int end) {
    Tour child = donor;
    const auto index_in_donor = [&](Node customer) {
        return std::find(donor.begin() + begin, donor.begin() + end, customer) - donor.begin();
    };
    for (int index = 0; index < std::ssize(base); ++index) {
        if (index >= begin && index < end) continue;
        child[index] = base[index];
        while (index_in_donor(child[index]) < end) child[index] = base[index_in_donor(child[index])];
    }
    return child;
}

}  // namespace

TEST_CASE("PMX equals the textbook's") {
    CHECK(pmx({1, 2, 3, 4, 5, 6, 7, 8, 9}, {4, 5, 2, 1, 8, 7, 6, 9, 3}, 3, 7) ==
          Tour{4, 2, 3, 1, 8, 7, 6, 5, 9});
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const int size = random.between(1, 12);
        Tour base(size);
        std::iota(base.begin(), base.end(), 1);
        Tour donor = base;
        random.shuffle(base);
        random.shuffle(donor);
        const int begin = random.below(size);
        const int end = random.between(begin, size);
        REQUIRE(pmx(base, donor, begin, end) == textbook_pmx(base, donor, begin, end));
    }
}

TEST_CASE("two copies of one solution still have varied children, or a converged population would stop") {
    Random random(2);
    const Instance instance(random_data(30, random));
    const Solution parent(instance, random_tours(instance, random));
    std::set<Tour> children;
    for (int trial = 0; trial < 20; ++trial) children.insert(pmx(parent, parent, random));
    CHECK(children.size() > 10);
}

TEST_CASE("swap mutation exchanges exactly two customers") {
    Random random(3);
    std::set<Tour> results;
    for (int trial = 0; trial < 100; ++trial) {
        Tour tour{1, 2, 3};
        swap_mutation(tour, random);
        results.insert(tour);
    }
    CHECK(results == std::set<Tour>{{2, 1, 3}, {3, 2, 1}, {1, 3, 2}});
}

}  // namespace skd::test
