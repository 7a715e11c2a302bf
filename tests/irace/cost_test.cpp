#include "irace/runner/cost.hpp"

#include <doctest/doctest.h>

namespace skd {
namespace {

RunRecord record_with(std::vector<TracePoint> trace) {
    RunRecord record{.bounds = Bounds{{0, 0}, {1, 1}}, .trace = std::move(trace)};
    if (!record.trace.empty()) record.score = record.trace.back().score;
    return record;
}

TEST_CASE("the anytime cost is the mean of the score over the budget") {
    const RunRecord record =
        record_with({{Seconds(1), 10, -0.5}, {Seconds(3), 20, -0.9}, {Seconds(4.1), 100, -1}});
    CHECK(anytime_cost(record, {.time_limit = 4}) == doctest::Approx((2 * -0.5 + 1 * -0.9) / 4));
    CHECK(anytime_cost(record, {.iterations = 100}) == doctest::Approx((10 * -0.5 + 80 * -0.9) / 100));
}

TEST_CASE("a run without a solution is worse than one whose first solution came too late") {
    const RunSettings budget{.time_limit = 1};
    CHECK(anytime_cost(record_with({}), budget) >
          anytime_cost(record_with({{Seconds(2), 1, -1e-9}}), budget));
}

TEST_CASE("misses of a target rank by their shortfall, after every hit and before no solution") {
    for (const double target : {-0.9, 0.0, 1000.0}) {
        const auto cost = [&](std::optional<double> score) {
            return missed_target_cost(score, target, Seconds(2));
        };
        CHECK(cost(target + 0.01) > 2);
        CHECK(cost(target + 0.5) > cost(target + 0.01));
        CHECK(cost(std::nullopt) > cost(target + 1e9));
    }
}

}  // namespace
}  // namespace skd
