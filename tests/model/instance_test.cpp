#include "solver/model/instance.hpp"

#include <algorithm>
#include <array>

#include <doctest/doctest.h>

#include "solver/formats/instances/instance_draft.hpp"
#include "tests/helpers/failure.hpp"
#include "tests/helpers/instances.hpp"

namespace skd::test {
namespace {

template <class Change>
Instance changed_line(Change change) {
    InstanceData data = line_data();
    change(data);
    return Instance(std::move(data));
}

template <class Change>
std::string impossibility(Change change) {
    const Failure failure = failure_of([&] { return changed_line(change); });
    CHECK(failure.fault == Fault::impossible_instance);
    return failure.message;
}

/// On a small grid, so that many costs tie and some customers share a spot.
Instance scattered(int customers, int side, Norm norm, const Rounding& rounding, Random& random) {
    InstanceDraft draft{.sites = std::vector<DraftSite>(customers + 1), .norm = norm};
    for (DraftSite& site : draft.sites) {
        site.location = {static_cast<double>(random.below(side)), static_cast<double>(random.below(side))};
    }
    return Instance(in_steps(std::move(draft), {.rounding = rounding}));
}

std::vector<Node> plainly_nearest(const Instance& instance, Node from, std::size_t count) {
    std::vector<Node> others = instance.customer_list();
    std::erase(others, from);
    std::stable_sort(others.begin(), others.end(),
                     [&](Node a, Node b) { return instance.cost(from, a) < instance.cost(from, b); });
    others.resize(std::min(count, others.size()));
    return others;
}

}  // namespace

TEST_CASE("an impossible instance names the customer, the reason and the figures") {
    CHECK(impossibility([](auto& data) { data.sites[2].demand = Load(11); }) ==
          "customer 2 cannot be served: its demand 11 is over the vehicle capacity 10");
    CHECK(impossibility([](auto& data) { data.sites[2].due = Duration(49); }) ==
          "customer 2 cannot be served: its window opens at 50, after it closes at 49");
    CHECK(impossibility([](auto& data) { data.sites[3].due = Duration(29); }) ==
          "customer 3 cannot be served: its window closes at 29, and a vehicle cannot reach it before 30");
    CHECK(impossibility([](auto& data) { data.sites[depot].due = Duration(74); }) ==
          "customer 2 cannot be served: a vehicle cannot return to the depot before 75, and the depot closes "
          "at 74");
    CHECK(impossibility([](auto& data) { data.fleet.max_route_time = Duration(64); }) ==
          "customer 3 cannot be served: its round trip takes 65, over the limit of 64 per route");
    CHECK(impossibility([](auto& data) { data.fleet.max_vehicles = 1; }) ==
          "the total demand 12 is more than 1 vehicles of capacity 10 carry");
}

TEST_CASE("limits that are just met are possible") {
    CHECK_NOTHROW(changed_line([](InstanceData& data) {
        data.sites[3].due = Duration(30);
        data.sites[depot].due = Duration(75);
        data.fleet = {Load(12), 1, Duration(65)};
    }));
}

TEST_CASE("an instance is timed by a window or a limit on routes, and then every window is bounded") {
    const auto open_all = [](InstanceData& data) {
        for (Site& site : data.sites) site = {.service = site.service};
    };
    CHECK_FALSE(changed_line(open_all).timed());
    const Instance limited = changed_line([&](InstanceData& data) {
        open_all(data);
        data.fleet.max_route_time = Duration(100);
    });
    CHECK(limited.timed());
    CHECK(limited.site(1).due == Duration(max_steps));
}

TEST_CASE("the hash follows the problem, not its name") {
    const std::string hash = Instance(line_data()).hash();
    CHECK(changed_line([](auto& data) { data.name = "other"; }).hash() == hash);
    CHECK(changed_line([](auto& data) { data.sites[3].ready = Duration(1); }).hash() != hash);
    CHECK(changed_line([](auto& data) { data.fleet.max_vehicles = 2; }).hash() != hash);
    CHECK(changed_line([](auto& data) {
              data.times = std::make_shared<ArcTable>(4, std::vector<std::int32_t>(16));
          }).hash() != hash);
}

TEST_CASE("the nearest customers are those of a plain sort, by cost and then number") {
    Random random(1);
    const std::array instances{scattered(2500, 80, Norm::euclidean, round_to_nearest, random),
                               scattered(900, 1000, Norm::euclidean, unrounded, random),
                               scattered(900, 3, Norm::euclidean, truncate_to_tenths, random),
                               scattered(900, 60, Norm::att, round_up, random),
                               scattered(900, 90, Norm::globe, unrounded, random),
                               scattered(900, 40, Norm::tsplib_globe, round_up, random),
                               scattered(900, 60, Norm::manhattan, round_to_nearest, random),
                               Instance(random_data(60, random)),
                               Instance(random_data(1, random))};
    for (const Instance& instance : instances) {
        for (int trial = 0; trial < 40; ++trial) {
            const Node from = trial == 0 ? depot : random.below(instance.nodes());
            const int count = trial % 10 == 1 ? instance.nodes() : random.below(40);
            CHECK(instance.nearest_customers(from, count) == plainly_nearest(instance, from, count));
        }
    }
}

}  // namespace skd::test
