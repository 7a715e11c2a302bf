#include "solver/support/portable_math.hpp"

#include <doctest/doctest.h>

#include "solver/support/random.hpp"

namespace skd::test {

TEST_CASE("exp and log agree with the C library's to nine digits") {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const double x = (random.unit() - 0.5) * (trial % 2 == 0 ? 4 : 1000);
        CHECK(std::abs(portable::exp(x) / std::exp(x) - 1) < 1e-9);
        CHECK(std::abs(portable::log(std::exp(x)) - x) < 1e-9);
    }
    CHECK(portable::exp(0) == 1);
    CHECK(portable::log(1) == 0);
    CHECK(portable::exp(-800) == 0);
}

TEST_CASE("a geometric schedule goes by equal ratios") {
    CHECK(portable::geometric_between(100, 1, 0) == 100);
    CHECK(portable::geometric_between(100, 1, 0.5) == doctest::Approx(10));
    CHECK(portable::geometric_between(100, 1, 1) == doctest::Approx(1));
}

}  // namespace skd::test
