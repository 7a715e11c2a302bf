#include <cmath>

#include "solver/support/random.hpp"
#include "tests/formats/reading.hpp"

namespace skd::test {
namespace {

constexpr std::string_view cvrp = R"(NAME : tiny
COMMENT : (one: two)
TYPE : CVRP
DIMENSION : 3
EDGE_WEIGHT_TYPE : EUC_2D
CAPACITY : 10
NODE_COORD_SECTION
1 0 0
2 3 4
3 1 3
DEMAND_SECTION
1 0
2 6
3 4
DEPOT_SECTION
1
-1
EOF
)";

std::string cvrp_with(std::string_view lines) { return edited(cvrp, "EOF\n", lines); }

std::string tsp_of(std::string_view weight_type, std::string_view first, std::string_view second) {
    return fmt::format("TYPE: TSP\nDIMENSION: 2\nEDGE_WEIGHT_TYPE: {}\nNODE_COORD_SECTION\n1 {}\n2 {}\n",
                       weight_type, first, second);
}

std::string explicit_tsp(std::string_view layout, std::string_view entries, int dimension = 4) {
    return fmt::format(
        "TYPE: ATSP\nDIMENSION: {}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {}\n"
        "EDGE_WEIGHT_SECTION\n{}\nEOF\n",
        dimension, layout, entries);
}

/// As the TSPLIB95 manual and its FAQ state it.
double tsplib_geo(Location a, Location b) {
    constexpr double pi = 3.141592;  // NOLINT(modernize-use-std-numbers): TSPLIB's value
    const auto radians = [](double x) { return pi * (std::trunc(x) + 5 * (x - std::trunc(x)) / 3) / 180; };
    const double q1 = std::cos(radians(a.y) - radians(b.y));
    const double q2 = std::cos(radians(a.x) - radians(b.x));
    const double q3 = std::cos(radians(a.x) + radians(b.x));
    return std::trunc(6378.388 * std::acos(0.5 * ((1 + q1) * q2 - (1 - q1) * q3)) + 1);
}

}  // namespace

TEST_CASE("a CVRP rounds to the nearest integer and has no times") {
    const Instance instance = parsed(cvrp);
    CHECK(instance.name() == "tiny");
    CHECK(instance.conventions().rounding == "nearest");
    CHECK_FALSE(instance.timed());
    CHECK_FALSE(instance.fleet().max_vehicles);
    CHECK(instance.fleet().capacity == Load(10));
    CHECK(total_distance(instance, {{1, 2}}) == 10);
}

TEST_CASE("a TSP is one vehicle, with or without its TYPE") {
    const std::string text = tsp_of("EUC_2D", "0 0", "3 4");
    CHECK(parsed(text).fleet().max_vehicles == 1);
    CHECK(parsed(edited(text, "TYPE: TSP\n", "")).fleet().max_vehicles == 1);
    CHECK(parsed(edited(text, "TYPE: TSP", "NAME: two.tsp\nTYPE: TSP (a remark)")).name() == "two");
    CHECK(parsed(text + "VEHICLES: 3").fleet().max_vehicles == 3);
}

TEST_CASE("keyword files are read as people write them") {
    for (const std::string& text :
         {edited(cvrp, "_SECTION", "_SECTION :"), edited(cvrp, "_SECTION", "_SECTION:"),
          edited(cvrp, " : ", ":"), edited(cvrp, " : ", "\t"), edited(cvrp, "\n", " \t\r\n\r\n"),
          edited(cvrp, "-1\nEOF\n", ""), edited(cvrp, "DEPOT_SECTION\n1\n-1\n", ""),
          edited(cvrp, "TYPE : CVRP", "type : cvrp\nComment : again"),
          edited(cvrp, "1 0 0\n2 3 4\n3 1 3", "003 1e0 3.0\n# a remark\n1 0 0\n2 3 4"),
          edited(cvrp, "2 6\n3 4", "3 4\n2 6"), "Our round, Tuesday\nExported: 2024\n" + std::string(cvrp),
          edited(edited(cvrp, "DIMENSION : 3\n", ""), "EOF", "DIMENSION : 3\nEOF\nanything")}) {
        CAPTURE(text);
        CHECK(parsed(text).hash() == parsed(cvrp).hash());
    }
}

TEST_CASE("a depot that is not node 1 comes first, and the others keep their order and their ids") {
    const Instance instance = parsed(edited(edited(cvrp, "1 0\n2 6", "1 6\n2 0"), "1\n-1", "2\n-1"));
    CHECK(distance(instance, depot, 1) == 5);
    CHECK(distance(instance, depot, 2) == 2);
    CHECK(instance.site(1).demand == Load(6));
    CHECK(instance.label(depot) == "2");
    CHECK(instance.label(2) == "3");

    const Instance roads =
        parsed(explicit_tsp("FULL_MATRIX", "0 12 13 21 0 23 31 32 0\nDEPOT_SECTION\n3", 3));
    CHECK(distance(roads, depot, 1) == 31);
    CHECK(distance(roads, 1, 2) == 12);
    CHECK(distance(roads, 2, depot) == 23);
}

TEST_CASE("every layout of a matrix") {
    for (const auto& [layout, entries] :
         {std::pair{"FULL_MATRIX", "9999 12 13 14\n12 -1 23 24 13 23\n0 34 14 24 34 0"},
          {"LOWER_ROW", "12 13 23 14 24 34"},
          {"UPPER_COL", "12 13 23 14 24 34"},
          {"UPPER_ROW", "12 13 14 23 24 34"},
          {"LOWER_COL", "12 13 14 23 24 34"},
          {"LOWER_DIAG_ROW", "0 12 0 13 23 0 14 24 34 0"},
          {"UPPER_DIAG_COL", "0 12 0 13 23 0 14 24 34 0"},
          {"UPPER_DIAG_ROW", "0 12 13 14 0 23 24 0 34 0"},
          {"LOWER_DIAG_COL", "0 12 13 14 0 23 24 0 34 0"}}) {
        const Instance instance = parsed(explicit_tsp(layout, entries));
        CHECK(instance.coordinates() == Coordinates::none);
        for (Node low = 0; low < 4; ++low) {
            for (Node high = low + 1; high < 4; ++high) {
                CHECK(distance(instance, low, high) == 10 * low + high + 11);
                CHECK(distance(instance, high, low) == 10 * low + high + 11);
            }
        }
    }
}

TEST_CASE("a matrix keeps its decimals, and coordinates do not replace it") {
    const Instance instance =
        parsed(explicit_tsp("FULL_MATRIX", "0 1.25 7 0\nNODE_COORD_SECTION\n1 0 0\n2 30 40", 2));
    CHECK(total_distance(instance, {{1}}) == 8.25);
    CHECK(instance.conventions().rounding == "none");
    CHECK(instance.site(1).location.y == 40);
}

TEST_CASE("each weight type has its rule, and halves go up") {
    struct Case {
        std::string_view type;
        std::string_view end;
        double length;
    };
    for (const auto& [type, end, length] : {Case{"EUC_2D", "2.5 0", 3},
                                            {"EUC_2D", "3.5 0", 4},
                                            {"EUC_2D", "1 3", 3},
                                            {"CEIL_2D", "1 3", 4},
                                            {"CEIL_2D", "3 4", 5},
                                            {"FLOOR_2D", "2 3", 3},
                                            {"FLOOR_2D\nSCALE: 10", "2 3", 3.6},
                                            {"EXACT_2D\nSCALE: 1000", "2 3", 3.6055513},
                                            {"MAN_2D", "2 -3", 5},
                                            {"MAX_2D", "2 -3", 3},
                                            {"ATT", "30 10", 10},
                                            {"ATT", "30 11", 11},
                                            {"GEO", "0 0.30", 56}}) {
        CHECK(distance(parsed(tsp_of(type, "0 0", end)), 0, 1) == length);
    }
}

TEST_CASE("GEO is TSPLIB's formula") {
    CHECK(distance(parsed(tsp_of("GEO", "5 5", "5 5"), {{"rounding", "up"}}), 0, 1) ==
          tsplib_geo({5, 5}, {5, 5}));
    Random random(1);
    const auto city = [&] {
        return Location{random.between(-8900, 8900) / 100.0, random.between(-17900, 17900) / 100.0};
    };
    for (int trial = 0; trial < 500; ++trial) {
        const Location a = city();
        const Location b = city();
        const Instance instance =
            parsed(tsp_of("GEO", fmt::format("{} {}", a.x, a.y), fmt::format("{} {}", b.x, b.y)));
        CHECK(distance(instance, 0, 1) == tsplib_geo(a, b));
    }
}

TEST_CASE("the unrounded families are known by name, and get the finest steps that fit") {
    for (const std::string_view name : {"CMT6", "Golden_1", "Li_21", "tai75a"}) {
        const Instance instance = parsed(edited(cvrp, "tiny", name));
        CHECK(instance.conventions().rounding == "none");
        CHECK(distance(instance, 0, 2) == 3.1622777);
    }
    for (const std::string_view name : {"taipei", "lin105", "CMT"}) {
        CHECK(parsed(edited(cvrp, "tiny", name)).conventions().rounding == "nearest");
    }
}

TEST_CASE("a rounding that would wipe out most distances is refused, unless asked for") {
    const std::string unit_square = edited(cvrp, "2 3 4\n3 1 3", "2 0.6 0.8\n3 0.1 0.3");
    check_failure(parse_failure(unit_square), "[rounding none]");
    CHECK(distance(parsed(unit_square, {{"rounding", "none"}}), 0, 1) == 1);
    CHECK(distance(parsed(unit_square, {{"rounding", "nearest"}}), 0, 2) == 0);
}

TEST_CASE("windows bring tenths, and SERVICE_TIME spares the depot") {
    const Instance instance =
        parsed(cvrp_with("SERVICE_TIME: 2\nVEHICLES: 2\nTIME_WINDOW_SECTION\n1 0 99\n2 0 7\n3 5 50"));
    CHECK(instance.conventions().rounding == "tenths");
    CHECK(instance.fleet().max_vehicles == 2);
    CHECK(instance.site(2).service == Duration(20));
    CHECK(total_distance(instance, {{1, 2}}) == 10.3);
    CHECK_FALSE(total_distance(instance, {{2, 1}}));
    CHECK(parsed(cvrp_with("SERVICE_TIME_SECTION\n1 0\n2 7\n3 8")).site(2).service == Duration(8));
}

TEST_CASE("DISTANCE caps travel and service") {
    CHECK(total_distance(parsed(cvrp_with("DISTANCE: 14\nSERVICE_TIME: 2")), {{1, 2}}) == 10);
    CHECK_FALSE(total_distance(parsed(cvrp_with("DISTANCE: 13.5\nSERVICE_TIME: 2")), {{1, 2}}));
}

TEST_CASE("no route can use a missing road, however it is written") {
    for (const std::string_view missing : {"2147483647", "999999999", "9223372036854775807", "1e30", "inf"}) {
        const Instance instance =
            parsed(explicit_tsp("FULL_MATRIX", edited("0 1 5 7\n1 0 M 2\n4 1 0\nM 3 M 1 0", "M", missing)));
        CHECK(instance.timed());
        CHECK_FALSE(instance.has_road(1, 2));
        CHECK_FALSE(total_distance(instance, {{1, 2, 3}}));
        CHECK(total_distance(instance, {{1, 3, 2}}) == 8);
    }
}

TEST_CASE("a missing road puts no limit on the length of a tour") {
    const Instance instance = parsed(explicit_tsp("FULL_MATRIX", "0 9e7 9e7 9e7 0 inf 9e7 9e7 0", 3));
    CHECK(total_distance(instance, {{2, 1}}) == 27e7);
    CHECK_FALSE(total_distance(instance, {{1, 2}}));
}

TEST_CASE("a length that is too large, or that would blur the others, is refused") {
    check_failure(parse_failure(explicit_tsp("LOWER_ROW", "1 2 3 4 5 5e8")),
                  "the longest distance is 500000000");
    check_failure(parse_failure(explicit_tsp("LOWER_ROW", "1.5 2 3 4 5 99999999")), "too coarse");
    check_failure(parse_failure(tsp_of("EUC_2D", "0 0", "1e300 0")), "the span of the coordinates");
}

TEST_CASE("what is not modelled is refused by name") {
    check_failure(parse_failure(edited(cvrp, "1\n-1", "1\n2\n-1")), "line 17: DEPOT_SECTION: several depots");
    check_failure(parse_failure(cvrp_with("FIXED_EDGES_SECTION\n1 2\n-1")),
                  "line 18: FIXED_EDGES_SECTION: fixed edges");
    check_failure(parse_failure(cvrp_with("PICKUP_AND_DELIVERY_SECTION\n1 0")), "pickups are not modelled");
    check_failure(parse_failure(edited(cvrp, "2 6", "2 -6")), "pickups are not modelled");
    check_failure(parse_failure(cvrp_with("DISTANSE: 9")), "did you mean DISTANCE?");
    check_failure(parse_failure("FIXED_EDGES_SECTION\n1 2\n" + std::string(cvrp)), "fixed edges");
    check_failure(parse_failure("MAX_STOPS: 1\n" + std::string(cvrp)), "unknown keyword 'MAX_STOPS'");
    check_failure(parse_failure(edited(cvrp, ": CVRP", ": OVRP")), "TYPE 'OVRP' is not modelled");
    check_failure(parse_failure(edited(cvrp, "EUC_2D", "EUC_3D")),
                  "EDGE_WEIGHT_TYPE 'EUC_3D' is not modelled");
    check_failure(parse_failure(cvrp_with("SCALE: 100")), "SCALE");
    check_failure(parse_failure(cvrp, {{"speed", "30"}}), "not a CSV", Fault::bad_setting);
}

TEST_CASE("a DIMENSION that lies is refused") {
    check_failure(parse_failure(edited(cvrp, "N : 3", "N : 4")),
                  "line 10: NODE_COORD_SECTION ends without node 4");
    check_failure(parse_failure(edited(cvrp, "N : 3", "N : 2")),
                  "line 10: by DIMENSION, a node's id must be");
    check_failure(parse_failure(edited(cvrp, "N : 3", "N : 2000000000")),
                  "over the limit of 20000 customers");
    check_failure(parse_failure(edited(cvrp, "N : 3", "N : -3")), "DIMENSION must be a whole number");
    check_failure(parse_failure(explicit_tsp("FULL_MATRIX", "0 1 1 0", 20'000)),
                  "fewer than the 400000000 entries");
    check_failure(parse_failure(explicit_tsp("LOWER_ROW", "10 20 30 40 50")), "fewer than the 6 entries");
    check_failure(parse_failure(explicit_tsp("LOWER_ROW", "0 1 0 2 3 0 4 5 6 0")), "more than the 6 entries");
}

TEST_CASE("a malformed keyword file names its line") {
    check_failure(parse_failure(edited(cvrp, "3 1 3", "2 1 3")), "line 10: node 2 is listed twice");
    check_failure(parse_failure(edited(cvrp, "3 1 3", "3 1,5 3")), "line 10: x must be a number, not '1,5'");
    check_failure(parse_failure(edited(cvrp, "3 1 3", "3 1")),
                  "line 10: a row of NODE_COORD_SECTION has 3 values");
    check_failure(parse_failure(cvrp_with("CAPACITY: 5")), "line 18: CAPACITY is given twice");
    check_failure(parse_failure(edited(cvrp, "CAPACITY : 10\n", "")), "without CAPACITY");
    check_failure(parse_failure(cvrp.substr(0, cvrp.find("DEMAND"))), "without DEMAND_SECTION");
    check_failure(parse_failure(edited(cvrp, ": CVRP", ": VRPTW")), "without TIME_WINDOW_SECTION");
}

}  // namespace skd::test
