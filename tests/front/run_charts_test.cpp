#include "solver/front/run_charts.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/failure.hpp"

namespace skd::test {
namespace {

PlottedRun run_reaching(double seconds, double score) {
    PlottedRun run{"file", "label"};
    run.record.bounds = Bounds{{0, 0}, {1, 1}};
    run.record.time = Seconds(10);
    run.record.trace = {{Seconds(seconds), 0, -0.1, 900}, {Seconds(5), 7, -score, 800}};
    return run;
}

}  // namespace

TEST_CASE("runs of one label give their median and quartiles, from when all have a solution") {
    const plot::Chart chart =
        anytime_chart({run_reaching(1, 0.5), run_reaching(2, 1), run_reaching(1, 0.75)}, {});
    REQUIRE(chart.series.size() == 1);
    const auto& curve = chart.series.front().data;
    CHECK(curve.front().x == 2);
    CHECK(curve.front().y == 0.1);
    CHECK(curve.back().x == 10);
    CHECK(curve.back().y == 0.75);
    CHECK(curve.back().spread->low == 0.625);
    CHECK(curve.back().spread->high == 0.875);
}

TEST_CASE("scores on different bounds are not drawn together, but costs are") {
    PlottedRuns runs{run_reaching(1, 0.5), run_reaching(1, 0.5)};
    runs.back().record.bounds->corner.cost = 2;
    CHECK(failure_of([&] { return anytime_chart(runs, {}); }).fault == Fault::bad_input);
    CHECK(anytime_chart(runs, {.cheapest = true}).series.at(0).data.back().y == 800);
}

}  // namespace skd::test
