#include "solver/pareto/scalar_cost.hpp"

#include <doctest/doctest.h>

#include "solver/support/random.hpp"

namespace skd::test {

TEST_CASE("the scalar cost is -1 at the ideal point and 0 without a point") {
    const Bounds bounds = bounds_around({{1000, 500}, {1200, 0}});
    CHECK(bounds.ideal == Point{1000, 0});
    CHECK(scalar_cost({bounds.ideal}, bounds) == doctest::Approx(-1));
    CHECK(scalar_cost({}, bounds) == 0);
}

TEST_CASE("a front that dominates another costs strictly less, however far beyond the bounds") {
    Random random(2);
    for (const Front& reference : {Front{{1000, 500}, {1200, 0}}, Front{{827.3, 0}}}) {
        const Bounds bounds = bounds_around(reference);
        for (const Point origin : {Point{500, 0}, Point{1000, 0}, Point{1200, 500}, Point{1e4, 0},
                                   Point{1000, 1e4}, Point{1e5, 1e5}, Point{1e7, 1e7}}) {
            for (int trial = 0; trial < 200; ++trial) {
                Front front(random.between(1, 20));
                for (Point& point : front) {
                    point = {origin.cost + random.between(1, 300), origin.second + random.between(1, 300)};
                }
                front = non_dominated(front);
                Front better = front;
                Point& improved = random.pick(better);
                (random.chance(0.5) ? improved.cost : improved.second) -= 0.1;
                CHECK(scalar_cost(better, bounds) < scalar_cost(front, bounds));
                CHECK(scalar_cost(front, bounds) < 0);
            }
        }
    }
}

}  // namespace skd::test
