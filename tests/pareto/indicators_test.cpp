#include "solver/pareto/indicators.hpp"

#include <cmath>

#include <doctest/doctest.h>

#include "solver/pareto/scalar_cost.hpp"
#include "solver/support/random.hpp"

namespace skd::test {
namespace {

doctest::Approx closely(double value) { return doctest::Approx(value).epsilon(1e-12); }

/// On a small grid, so that there are ties of every kind, and dominated points.
Front grid_front(Random& random) {
    const int offset = random.below(20);
    const int slope = random.below(4);
    Front front(random.between(1, 40));
    for (Point& point : front) {
        const int cost = random.below(40);
        point = {static_cast<double>(offset + cost),
                 static_cast<double>((slope * (40 - cost)) + random.below(9))};
    }
    return front;
}

/// For each reference point, the least distance over all pairs.
template <class Distance>
std::vector<double> least_distances(const Front& front, const Front& reference, Distance distance) {
    std::vector<double> distances;
    for (const Point target : non_dominated(reference)) {
        double& least = distances.emplace_back(INFINITY);
        for (const Point point : non_dominated(front)) {
            least = std::min(least, distance(point.cost - target.cost, point.second - target.second));
        }
    }
    return distances;
}

double mean_of(const std::vector<double>& values) {
    double sum = 0;
    for (const double value : values) sum += value;
    return sum / static_cast<double>(values.size());
}

}  // namespace

TEST_CASE("the indicators equal their definitions over all pairs") {
    Random random(3);
    for (int trial = 0; trial < 1000; ++trial) {
        const Front front = grid_front(random);
        const Front reference = grid_front(random);
        const auto least = [&](auto distance) { return least_distances(front, reference, distance); };
        const auto shifts = least([](double x, double y) { return std::max(x, y); });
        const Indicators measured =
            ReferenceFront(reference, {{0, 0}, {200, 200}}).measure(front, Units::of_the_files);
        CHECK(measured.igd == closely(mean_of(least([](double x, double y) { return std::hypot(x, y); }))));
        CHECK(measured.igd_plus == closely(mean_of(least([](double x, double y) {
                  return std::hypot(std::max(x, 0.0), std::max(y, 0.0));
              }))));
        CHECK(measured.epsilon == *std::max_element(shifts.begin(), shifts.end()));
        CHECK(1 - coverage(front, reference) ==
              closely(mean_of(least([](double x, double y) { return x > 0 || y > 0 ? 1.0 : 0.0; }))));

        Front both = front;
        both.insert(both.end(), reference.begin(), reference.end());
        CHECK(merged(front, reference) == non_dominated(both));
    }
}

TEST_CASE("the hypervolume leaves out dominated points and those beyond the corner") {
    CHECK(hypervolume({{3, 1}, {1, 3}, {2, 2}, {2, 3}, {2, 2}, {0, 4}, {5, 0}}, {4, 4}) == 6);
}

TEST_CASE("the uHV is the thesis's on C101, whose front is one point") {
    const Front reference{{827.3, 0}};
    CHECK(thesis_uhv(reference, reference) == closely(1.002001));
    CHECK(thesis_uhv({{850, 0}}, reference) == doctest::Approx(0.8647).epsilon(5e-5));
    CHECK(thesis_uhv({{827.3, 1.1}}, reference) == 0);
}

TEST_CASE("a reference front scores itself as perfect, and an empty front as infinitely far") {
    const ReferenceFront reference_front({{3, 1}, {1, 3}, {3, 3}}, {{0, 0}, {4, 4}});
    const Indicators own = reference_front.measure({{1, 3}, {3, 1}});
    CHECK(own.hypervolume == 5.0 / 16);
    CHECK(std::vector{own.hypervolume_gap, own.igd, own.igd_plus, own.epsilon} == std::vector(4, 0.0));
    CHECK(own.coverage == 1);
    const Indicators none = reference_front.measure({});
    CHECK(none.hypervolume_gap == 100);
    CHECK(std::isinf(none.igd));
    CHECK(std::isinf(none.epsilon));
    CHECK(none.coverage == 0);
}

TEST_CASE("the knee does not depend on the objectives' units") {
    CHECK(knee({{0, 10}, {1, 6}, {2, 2}, {6, 1}, {10, 0}}) == 2);
    CHECK(knee({{0, 10000}, {1, 6000}, {2, 2000}, {6, 1000}, {10, 0}}) == 2);
    CHECK(knee({{0, 10}, {9, 9}, {10, 0}}) == 0);
    CHECK(knee({{5, 5}}) == 0);
}

}  // namespace skd::test
