#include <array>

#include "tests/formats/reading.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace skd::test {
namespace {

constexpr std::string_view solomon_head = R"(TINY

VEHICLE
NUMBER     CAPACITY
  1         10

CUSTOMER
CUST NO.  XCOORD.   YCOORD.    DEMAND   READY TIME  DUE DATE   SERVICE   TIME

)";

std::string solomon(std::string_view rows = "0 0 0 0 0 200 0\n1 3 4 6 10 20 5\n2 1 3 6 0 90 2.5\n") {
    return std::string(solomon_head).append(rows);
}

}  // namespace

TEST_CASE("Solomon's layout truncates to tenths and has no limit on vehicles") {
    const Instance instance = parsed(solomon());
    CHECK(instance.name() == "TINY");
    CHECK(instance.conventions().rounding == "tenths");
    CHECK(instance.conventions().steps_per_unit == 10);
    CHECK(distance(instance, 0, 2) == 3.1);
    CHECK(instance.travel_equals_cost());
    CHECK_FALSE(instance.fleet().max_vehicles);
    CHECK(instance.site(1).ready == Duration(100));
    CHECK(instance.site(2).service == Duration(25));
    CHECK(total_distance(instance, {{1}, {2}}) == 16.2);
    CHECK_FALSE(total_distance(instance, {{1, 2}}));
}

TEST_CASE("Solomon's layout is read as people save it") {
    const ScratchFolder folder;
    for (const std::string& text : {edited(solomon(), "\n", "\r\n"), edited(solomon(), "\n", "\r"),
                                    edited(solomon(), " ", "\t"), edited(solomon(), " ", "\u00A0"),
                                    "\xEF\xBB\xBF" + solomon(), edited(solomon(), "VEHICLE", "vehicle"),
                                    edited(solomon(), "TINY", "TINY\nPosition Depot: Center\nHorizon: 5"),
                                    edited(solomon(), "2.5\n", "2.5")}) {
        CAPTURE(text);
        CHECK(read_instance(folder.write("saved", text)).hash() == parsed(solomon()).hash());
    }
}

TEST_CASE("Solomon rows out of order are placed by their numbers") {
    CHECK(parsed(solomon("2 1 3 6 0 90 2.5\n0 0 0 0 0 200 0\n1 3 4 6 10 20 5\n")).hash() ==
          parsed(solomon()).hash());
}

TEST_CASE("Solomon numbers that skip some become names") {
    const Instance instance = parsed(solomon("0 0 0 0 0 200 0\n70 3 4 6 10 20 5\n8 1 3 6 0 90 2.5\n"));
    CHECK(instance.hash() == parsed(solomon()).hash());
    CHECK(instance.label(1) == "70");
}

TEST_CASE("times finer than the rounding are kept, and distances still follow the rule") {
    const Instance instance = parsed(edited(solomon(), "2.5", "2.125"));
    CHECK(minutes(instance, instance.site(2).service) == 2.125);
    CHECK(distance(instance, 0, 2) == 3.1);
}

TEST_CASE("each rounding can be asked for") {
    for (const auto& [rule, length] :
         {std::pair{"tenths", 3.1}, {"nearest", 3}, {"UP", 4}, {"down", 3}, {"none", 3.16228}}) {
        CHECK(distance(parsed(solomon(), {{"rounding", rule}}), 0, 2) == length);
    }
}

TEST_CASE("a malformed Solomon file names its line") {
    check_failure(parse_failure(edited(solomon(), " 20 5", " 20")), "f, line 11: expected 7 values");
    check_failure(parse_failure(edited(solomon(), " 20 5", " 2O 5")),
                  "line 11: the due date must be a number");
    check_failure(parse_failure(edited(solomon(), " 20 5", " 20 -5")),
                  "line 11: the service time is negative");
    check_failure(parse_failure(edited(solomon(), "2 1 3", "1 1 3")), "line 12: customer 1 is listed twice");
    check_failure(parse_failure(solomon("1 3 4 6 10 20 5\n")), "without a row numbered 0");
    check_failure(parse_failure(solomon("")), "the file ends before the depot's row");
    check_failure(parse_failure(edited(solomon(), "200 0", "200 9")), "the depot has a service time of 9");
    check_failure(parse_failure(" \n"), "f is empty");
}

TEST_CASE("one customer, or none") {
    CHECK(total_distance(parsed(solomon("0 0 0 0 0 200 0\n1 3 4 6 10 20 5\n")), {{1}}) == 10);
    CHECK(parsed(solomon("0 0 0 0 0 200 0\n")).customers() == 0);
}

TEST_CASE("customers at one spot, with no demand and windows of no width") {
    const Instance instance =
        parsed(solomon("0 0 0 0 0 200 0\n1 3 4 0 5 5 0\n2 3 4 0 7 7 0\n3 0 0 0 0 0 0\n"));
    CHECK(plain_objectives(instance, std::vector<Tour>{{3, 1, 2}}) == Objectives{Cost(100), Duration(20)});
    CHECK_FALSE(total_distance(instance, {{3}, {2, 1}}));
}

TEST_CASE("a fleet too small for the demand is refused with the figures") {
    check_failure(parse_failure(solomon(), {{"max-vehicles", "1"}}),
                  "the total demand 12 is more than 1 vehicles of capacity 10", Fault::impossible_instance);
    CHECK(total_distance(parsed(solomon(), {{"max-vehicles", "1"}, {"capacity", "12"}}), {{1, 2}}) == 10.3);
}

TEST_CASE("a closing time too large to store is no limit, unless a route could reach it") {
    const std::string open = edited(solomon(), " 200 ", " 2147483647 ");
    CHECK(total_distance(parsed(open), {{1}, {2}}) == 16.2);
    check_failure(parse_failure(edited(open, "0 90 2.5", "13000000 2147483647 1000000")),
                  "the limit is 13421772.7");
}

TEST_CASE("a Castro-Gutierrez instance is found from any of its files, and goes by the order of its rows") {
    const ScratchFolder folder;
    const std::array files{
        folder.write("t.d0Specs.dat", solomon("0\t28.1\t-16.6\t0\t0\t900\t0\n2\t28.2\t-16."
                                              "7\t5\t0\t900\t9\n1\t28.4\t-16.3\t5\t0\t900\t9\n")),
        folder.write("t.d0DistanceMatrix.dat", "0\t15.7\t63\n15.4\t0\t0\n61\t2.5\t0\n"),
        folder.write("t.d0TimeMatrix.dat", "0\t100\t250\n90\t0\t60\n240\t70\t0\n")};
    for (const Path& file : files) {
        const Instance instance = read_instance(file);
        CHECK(total_distance(instance, {{1, 2}}) == 76.7);
        CHECK(total_distance(instance, {{2, 1}}) == 80.9);
        CHECK(minutes(instance, instance.travel(2, 1)) == 70);
        CHECK(instance.label(1) == "2");
        CHECK(instance.coordinates() == Coordinates::geographic);
        CHECK(instance.site(1).location.y == 28.2);
    }
    remove(files[2]);
    check_failure(failure_of([&] { return read_instance(files[0]); }), "t.d0TimeMatrix.dat: No such file");
}

}  // namespace skd::test
