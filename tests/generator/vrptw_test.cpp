#include "generator/vrptw.hpp"

#include <algorithm>
#include <set>

#include <doctest/doctest.h>

#include "solver/formats/instances/instance_file.hpp"

namespace skd {
namespace {

Instance generated(const Recipe& recipe) { return parse_instance(generate_vrptw(recipe), "generated.txt"); }

bool within(const Instance& instance, Duration time, double low, double high) {
    const double value = instance.conventions().in_units(time);
    return low <= value && value <= high;
}

double mean_gap_to_nearest(const Instance& instance) {
    double total = 0;
    for (const Node from : instance.customer_list()) {
        Cost nearest(max_steps);
        for (const Node to : instance.customer_list()) {
            if (to != from) nearest = std::min(nearest, instance.cost(from, to));
        }
        total += instance.conventions().in_units(nearest);
    }
    return total / instance.customers();
}

TEST_CASE("every customer can be served, at any size and seed") {
    for (const int customers : {1, 2, 5, 14, 40}) {
        for (const Recipe& recipe : tuning_set(customers, customers)) {
            CHECK(generated(recipe).customers() == customers);
        }
    }
}

TEST_CASE("the tuning set has 96 names and seeds") {
    std::set<std::string> names;
    std::set<std::uint64_t> seeds;
    for (const Recipe& recipe : tuning_set()) {
        names.insert(recipe.name);
        seeds.insert(recipe.seed);
    }
    CHECK(names.size() == 96);
    CHECK(seeds.size() == 96);
    CHECK(names.contains("MLW02"));
}

TEST_CASE("each choice keeps to its range") {
    const Instance instance = generated({.name = "T",
                                         .depot_location = DepotLocation::centre,
                                         .horizon = Horizon::small,
                                         .windows = Windows::tight,
                                         .demands = Amounts::large,
                                         .services = Amounts::small});
    CHECK(instance.site(depot).location.x == 500);
    CHECK(within(instance, instance.site(depot).due, 1500, 2500));
    for (const Node customer : instance.customer_list()) {
        const Site& site = instance.site(customer);
        CHECK(within(instance, site.due - site.ready, site.ready > Duration{} ? 50 : 0, 200));
        CHECK(within(instance, site.service, 50, 100));
        CHECK(site.demand >= Load(50));
        CHECK(site.due + site.service + instance.travel(customer, depot) <= instance.site(depot).due);
    }
}

TEST_CASE("clustered customers lie closer together than mixed ones, and those than random ones") {
    const auto gap = [](Layout layout) {
        return mean_gap_to_nearest(generated({.name = "T", .customers = 300, .layout = layout}));
    };
    CHECK(gap(Layout::clustered) < gap(Layout::mixed));
    CHECK(gap(Layout::mixed) < gap(Layout::random));
}

}  // namespace
}  // namespace skd
