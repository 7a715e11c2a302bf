#include "solver/support/random.hpp"

#include <map>
#include <set>
#include <vector>

#include <doctest/doctest.h>

namespace skd::test {
namespace {

/// Whether `draw` gives `outcomes` different values, each within 10% of its share.
template <class Draw>
bool is_uniform(std::size_t outcomes, Draw draw) {
    constexpr int each = 2000;
    std::map<decltype(draw()), int> counts;
    for (std::size_t trial = 0; trial < each * outcomes; ++trial) ++counts[draw()];
    return counts.size() == outcomes && std::all_of(counts.begin(), counts.end(), [](const auto& count) {
               return std::abs(count.second - each) < each / 10;
           });
}

}  // namespace

TEST_CASE("seed 0 gives the reference stream of SplitMix64") {
    Random random(0);
    CHECK(random.bits() == 0xe220a8397b1dcdafU);
    CHECK(random.bits() == 0x6e789e6aa1b965f4U);
    CHECK(random.bits() == 0x06c45d188009454fU);
}

TEST_CASE("neighbouring seeds share no draws") {
    std::set<std::uint64_t> draws;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Random random(seed);
        for (int draw = 0; draw < 100; ++draw) draws.insert(random.bits());
    }
    CHECK(draws.size() == 3000);
}

TEST_CASE("draws, shuffles and samples are uniform") {
    Random random(1);
    CHECK(random.between(-2, -2) == -2);
    CHECK(is_uniform(7, [&] { return random.between(-3, 3); }));
    CHECK(is_uniform(10, [&] { return static_cast<int>(10 * random.unit()); }));
    CHECK(is_uniform(6, [&] {
        std::vector items{1, 2, 3};
        random.shuffle(items);
        return items;
    }));
    CHECK(is_uniform(12, [&] {
        std::vector items{1, 2, 3, 4};
        random.keep_sample(items, 2);
        return items;
    }));
}

}  // namespace skd::test
