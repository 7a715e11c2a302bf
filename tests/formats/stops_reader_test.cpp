#include "solver/formats/instances/cells.hpp"
#include "solver/formats/instances/readers.hpp"
#include "tests/formats/reading.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace skd::test {
namespace {

constexpr std::string_view stops = R"(name,x,y,demand,ready,due,service
Depot,0,0,,7:00,18:00,
Bäcker,3,4,2.5,8:30,13:15,10
Kiosk,-6,8,1200,,,7.5
)";

Instance parsed_stops(std::string_view text) { return parsed(text, {{"capacity", "1500"}, {"speed", "30"}}); }

Failure stops_failure(std::string_view text) {
    return failure_of([&] { return parsed_stops(text); });
}

Matrix matrix_of_three(std::string_view text) { return parse_matrix(text, "m", {"Depot", "A, B", "7"}); }

Failure matrix_failure(std::string_view text) {
    return failure_of([&] { return matrix_of_three(text); });
}

}  // namespace

TEST_CASE("a table of stops has minutes, unrounded distances, exact loads and the user's names") {
    const Instance instance = parsed_stops(stops);
    CHECK(instance.label(1) == "Bäcker");
    CHECK(instance.conventions().rounding == "none");
    CHECK(distance(instance, 1, 2) == doctest::Approx(9.848858).epsilon(1e-6));
    CHECK(minutes(instance, instance.travel(0, 1)) == 10);
    CHECK(minutes(instance, instance.site(1).ready) == 510);
    CHECK(minutes(instance, instance.site(2).service) == 7.5);
    CHECK(instance.conventions().in_units(instance.site(1).demand) == 2.5);
    CHECK(instance.conventions().in_units(instance.fleet().capacity) == 1500);
}

TEST_CASE("a table of stops is read as spreadsheets save it") {
    const ScratchFolder folder;
    const std::string semicolons = edited(stops, ",", ";");
    for (const std::string& text :
         {edited(semicolons, ".", ","), "sep=;\n" + semicolons, edited(stops, ",", "\t"),
          edited(stops, ",", " | "), "\xEF\xBB\xBF" + edited(stops, "\n", "\r\n"), edited(stops, "\n", "\r"),
          edited(stops, "\n", ",,\n,,,\n\n"), "Round 5, the 12\" crates\n\"Tuesday\n" + std::string(stops),
          edited(stops, "-6", "\u22126"), edited(stops, "1200", "1\u00A0200"),
          edited(stops, "1200", "\"1,200.0\""), edited(stops, "8:30,13:15", "8:30 AM,1:15:00\u202Fpm"),
          edited(stops, ",10\n", ",0:10\n"), edited(stops, ",10\n", ",600 s\n"),
          edited(stops, "name,x,y,demand,ready,due,service",
                 "Customer Name,X [km],Y [km],WEIGHT (kg),Ready_Time,Due date,service_min"),
          std::string("Street,Service (h),Window,Load,Y,X,Stop,ZIP\n\"1, High St\n(rear)\",10 min,8:30 "
                      "\u2013 13:15,2.5,4,3,Bäcker,1\n"
                      ",,7:00-18:00,,0,0,depot,2\n,0.125,,1200,8,-6,Kiosk,3\n")}) {
        CAPTURE(text);
        const Instance instance =
            read_instance(folder.write("s.csv", text), options_of({{"capacity", "1500"}, {"speed", "30"}}));
        CHECK(instance.hash() == parsed_stops(stops).hash());
        CHECK(instance.label(1) == "Bäcker");
    }
}

TEST_CASE("names in a Windows code page give the same instance") {
    CHECK(parsed_stops(edited(stops, "ä", "\xE4")).hash() == parsed_stops(stops).hash());
}

TEST_CASE("reading a matrix reports its progress") {
    std::vector<double> shares;
    const Progress note = [&](double share) { shares.push_back(share); };
    CHECK(parse_matrix("0 1\n2 0\n", "m", {"A", "B"}, note).longest() == 2);
    const std::string_view keywords =
        "DIMENSION: 2\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: LOWER_ROW\nEDGE_WEIGHT_SECTION\n7\n";
    CHECK(parse_instance(keywords, "f", {.progress = note}).customers() == 1);
    CHECK(shares == std::vector{0.0, 0.5, 0.0, 0.5});
}

TEST_CASE("latitude and longitude give kilometres on the globe") {
    const Instance instance = parsed("lon,lat\n179.5,0\n-179.5,0\n0,90\n");
    CHECK(instance.coordinates() == Coordinates::geographic);
    CHECK(distance(instance, 0, 1) == 111.1951);
    CHECK(distance(instance, 0, 2) == 10007.5572);
    CHECK(distance(parsed("lat;lon\n52,520;13,405\n53,520;13,405\n"), 0, 1) == doctest::Approx(111.19508));
    check_failure(parse_failure("lat,lon\n0,0\n120,30\n"), "line 3: lat must be from -90 to 90 degrees");
}

TEST_CASE("plain numbers need no speed: time is distance") {
    const Instance instance = parsed("x,y,ready,due\n0,0,0,20\n3,4,5,5\n");
    CHECK(instance.travel_equals_cost());
    CHECK(total_distance(instance, {{1}}) == 10);
}

TEST_CASE("the depot is the stop of that name, the one asked for, or the first") {
    CHECK(parsed("name,x,y\nA,0,0\nDEPOT,3,4\nB,9,9\n").label(1) == "A");
    CHECK(parsed("name,x,y\nA,0,0\nHub,3,4\nB,9,9\n", {{"depot", "b"}}).label(depot) == "B");
    CHECK(parsed("name,x,y\nA,0,0\nHub,3,4\n").label(depot) == "A");
    check_failure(parse_failure("name,x,y\nA,0,0\n", {{"depot", "Hub"}}), "'Hub', but no stop has that name");
    check_failure(parse_failure("name,x,y\ndepot,0,0\nDepot,1,1\n"), "several depots");
    check_failure(stops_failure(edited(stops, "Depot,0,0,,7:00,18:00,\n", "")),
                  "line 2: the first stop has a demand");
}

TEST_CASE("columns with titles of the user's own") {
    const std::string_view text = "Kunde;Ost;Nord;Kisten;Etage\nLager;0;0;0;0\nA;3;4;2;5\n";
    const Instance instance =
        parsed(text, {{"columns", "kunde=name, Ost=x,Nord=y,Kisten=demand,Etage=ignore"}, {"capacity", "9"}});
    CHECK(instance.site(1).demand == Load(2));
    CHECK(total_distance(instance, {{1}}) == 10);
    check_failure(parse_failure(text, {{"columns", "Ost=x,Nord=y"}}), "[columns Kisten=ROLE]");
    check_failure(parse_failure(text, {{"columns", "Ost=x,Nord=y,Kiste=demand"}}), "but the header lacks it");
    check_failure(parse_failure(text, {{"columns", "Ost=east"}}), "TITLE=ROLE", Fault::bad_setting);
}

TEST_CASE("what a table leaves ambiguous is named") {
    check_failure(stops_failure(edited(stops, "1200", "\"1,200\"")),
                  "line 4: 1,200 may have decimals or thousands");
    check_failure(parse_failure("x;y\n0;0\n1.200;5\n"), "line 3: 1.200 may have decimals or thousands");
    CHECK(parsed("x;y\n0;0,5\n1,200;5\n").site(1).location.x == 1.2);
    check_failure(stops_failure(edited(stops, "2.5", "2,5")),
                  "line 3: this row has 8 cells, and the header has 7");
    check_failure(stops_failure(edited(stops, "8:30", "8.30")),
                  "line 3: the time 8.3 may be hours or minutes");
    check_failure(stops_failure(edited(stops, "8:30", "0830")),
                  "line 3: 'ready' must be a time such as 8:30");
    check_failure(parse_failure("x,y,due\n0,0,18\n3,4,12\n", {{"speed", "50"}}), "may be hours or minutes");
    check_failure(parse_failure("x,y,window\n0,0,\n3,4,1:00-3:00 PM\n"), "needs AM or PM");
    check_failure(stops_failure(edited(stops, "Kiosk", "Total")), "looks like a total");
    check_failure(stops_failure(edited(stops, "1200", "1\240200")), "the file is not UTF-8");
    check_failure(stops_failure(edited(stops, "Bäcker", "\"Bäcker")), "line 3: a quotation mark opens here");
    check_failure(parse_failure(stops, {{"speed", "30"}}), "[capacity X]");
    check_failure(parse_failure(stops, {{"capacity", "1500"}}), "[speed X] [time-matrix FILE]");
    check_failure(parse_failure("name,x,demand\nA,0,0\n"), "needs either x and y");
}

TEST_CASE("a table's constraints that are not modelled are refused") {
    check_failure(parse_failure("x,y,Pickup weight\n0,0,0\n"), "pickups are not modelled");
    check_failure(parse_failure("x,y,weight,volume\n0,0,0,0\n"),
                  "'weight' and 'volume' both give the demand");
    check_failure(parse_failure("x,y,window\n0,0,8:00-9:00 14:00-15:00\n"), "must be one window");
    check_failure(parse_failure("x,y,demand,service,window,Afternoon\n0,0,,,,14:00-15:00\n"),
                  "may be a constraint");
}

TEST_CASE("an impossible stop is called by its name") {
    check_failure(stops_failure(edited(stops, "1200", "1500.5")),
                  "customer Kiosk cannot be served: its demand 1500.5", Fault::impossible_instance);
}

TEST_CASE("clock times") {
    CHECK(parse_clock_time("08:30:30") == 510.5);
    CHECK(parse_clock_time("12:15 a.m.") == 15);
    CHECK(parse_clock_time("12pm") == 720);
    CHECK(parse_clock_time("26:00") == 1560);
    for (const std::string_view text : {"8", "8:3", "8:60", "8:305", "13:00 PM", ":30", "-1:00", ""}) {
        CHECK_FALSE(parse_clock_time(text));
    }
}

TEST_CASE("a matrix is read with or without names, in any order and dialect") {
    for (const std::string_view text :
         {"0,1.5,2\n3,0,inf\n5,6,0", "Distances\n 0  1.5\t2\n\n3 0 2147483647\n5 6 0\n",
          "-;1,5;2\n3;-;inf\n5;6;-\n;;\n", ",1.5,2\n3,,inf\n5,6,\n", "0\t1,5\t2\t\n3\t0\tinf\t\n5\t6\t0\t\n",
          "Depot,0,1.5,2\n\"A, B\",3,0,inf\n7,5,6,0\n", "7;depot;A, B\n0;5;6\n2;0;1.5\ninf;3;0\n",
          "km,7,Depot,\"A, B\"\n\"A, B\",inf,3,0\n7,0,5,6\nDepot,2,0,1.5\n"}) {
        CAPTURE(text);
        CHECK(matrix_of_three(text).lengths() == std::vector<double>{0, 1.5, 2, 3, 0, unbounded, 5, 6, 0});
    }
}

TEST_CASE("names that are numbers are told from lengths") {
    for (const std::string_view text : {"0,1\n2,0\n", "0,1\n0,1\n2,0\n", ",1,0\n1,0,2\n0,1,0\n"}) {
        CHECK(parse_matrix(text, "m", {"0", "1"}).lengths() == std::vector<double>{0, 1, 2, 0});
    }
}

TEST_CASE("a matrix that does not fit the stops is refused") {
    check_failure(matrix_failure("0,1,2\n3,0,4\n"), "m, line 2: the file ends after 2 rows");
    check_failure(matrix_failure("0,1,2\n3,0\n5,6,0\n"), "line 2: this row has 2 cells");
    check_failure(matrix_failure("0,1,2\n3,0,4\n5,6,0\n7,8,9\n"), "line 4: this row is one too many");
    check_failure(matrix_failure("0,1,2\n3,0,\n5,6,0\n"), "line 2: a cell is empty");
    check_failure(matrix_failure("0,1,2km\n3,0,4\n5,6,0\n"),
                  "line 1: an entry of the matrix must be a number");
    check_failure(matrix_failure("0,1,2\n3,0,-1\n5,6,0\n"), "line 2: an entry of the matrix is negative");
    check_failure(matrix_failure("Depot,C,7\n0,1,2\n3,0,4\n5,6,0\n"), "line 1: no stop is named 'C'");
    check_failure(matrix_failure("7,5,6,0\nDepot,0,1,2\n\"A, B\",3,0,4\n"), "the columns need names too");
}

TEST_CASE("stops take matrices, and a road that one lacks is missing from both") {
    const ScratchFolder folder;
    const std::string distances = folder.write("d.csv", "0,1,2\n3,0,4\n5,6.5,0\n").string();
    const std::string times = folder.write("t.csv", "0,10,20\n30,0,inf\n50,60,0\n").string();
    const std::string_view names = "name\nA\nB\ndepot\n";

    const Instance both =
        parsed(names, {{"distance-matrix", distances}, {"time-matrix", times}, {"depot", "A"}});
    CHECK(both.coordinates() == Coordinates::none);
    CHECK(total_distance(both, {{2, 1}}) == 11.5);
    CHECK(minutes(both, both.travel(2, 1)) == 60);
    CHECK_FALSE(both.has_road(1, 2));
    CHECK_FALSE(total_distance(both, {{1, 2}}));

    const Instance by_speed = parsed(names, {{"distance-matrix", distances}, {"speed", "20"}});
    CHECK(minutes(by_speed, by_speed.travel(depot, 2)) == 19.5);
    CHECK(distance(parsed(names, {{"time-matrix", times}, {"depot", "A"}}), 1, depot) == 30);
}

TEST_CASE("a time matrix in seconds") {
    const ScratchFolder folder;
    const std::string times = folder.write("t.csv", "0,90\n600,0\n").string();
    const std::string_view text = "x,y,due_s\n0,0,900\n3,4,90\n";
    const Instance instance = parsed(text, {{"time-matrix", times}, {"time-matrix-unit", "s"}});
    CHECK(minutes(instance, instance.travel(0, 1)) == 1.5);
    CHECK(total_distance(instance, {{1}}) == 10);
    check_failure(parse_failure(text, {{"time-matrix", times}}), "[time-matrix-unit UNIT]");
}

TEST_CASE("instance options are set by name") {
    InstanceOptions options;
    options.set("time-matrix", "t.csv", "data");
    options.set("distance-matrix", "/d.csv", "data");
    CHECK(options.time_matrix == Path("data/t.csv"));
    CHECK(options.distance_matrix == Path("/d.csv"));
    const auto refusal = [&](std::string_view key, std::string_view text) {
        return failure_of([&] { options.set(key, text); });
    };
    check_failure(refusal("capasity", "1"), "did you mean capacity?", Fault::bad_setting);
    check_failure(refusal("rounding", "neerest"), "did you mean nearest?", Fault::bad_setting);
    check_failure(refusal("speed", "0"), "above 0", Fault::bad_setting);
    check_failure(refusal("max-vehicles", "2.5"), "a whole number from 1", Fault::bad_setting);
}

}  // namespace skd::test
