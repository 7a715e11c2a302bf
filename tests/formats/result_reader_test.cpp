#include <boost/filesystem/operations.hpp>
#include <doctest/doctest.h>

#include "solver/formats/results/front_file.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/support/input_file.hpp"
#include "tests/helpers/failure.hpp"
#include "tests/helpers/instances.hpp"

namespace skd::test {
namespace {

std::string result_refusal(const std::string& text, Routes routes = Routes::read) {
    return failure_of([&] { return parse_result(text, "r.json", routes); }).message;
}

}  // namespace

TEST_CASE("a written result reads back") {
    const Instance instance(line_data());
    Result result{{{"a \"name\"", instance.hash(), 3, instance.conventions(), 2}},
                  {Solution(instance, {{1, 2}, {3}}), Solution(instance, {{1}, {2}, {3}})}};
    result.record.preset = "moead";
    result.record.parameters = {{"count", std::int64_t{4}}, {"share", 0.5}, {"word", std::string("best")}};
    result.record.seed = UINT64_MAX;
    result.record.interrupted = true;
    result.record.bounds = Bounds{{1, 2}, {3, 4.5}};
    result.record.warm_start = "w.json";
    result.record.learned_from = "l.json";
    result.record.activity = {{{"descent", Seconds(0.5)}}, Learned{{{1, 2}, {3, 4}}, {{2, 9, 5}, {3, 8, 1}}}};
    result.record.trace = {{Seconds(0.25), 7, -0.5, 100, 2}};
    const Path path = boost::filesystem::temp_directory_path() / boost::filesystem::unique_path();
    write_result(path, result);
    const auto [record, solutions, has_format, run_starts] = read_result(path);
    const StoredResult lean = read_result(path, Routes::skip);
    CHECK(read_front(path) == Front{{100, 15}, {120, 0}});
    const std::string written = read_text(path);
    write_result(path, {record, result.solutions});
    CHECK(read_text(path) == written);
    remove(path);

    CHECK(has_format);
    CHECK(record.instance.name == "a \"name\"");
    CHECK(record.instance.hash == instance.hash());
    CHECK(record.instance.max_vehicles == 2);
    CHECK(record.preset == "moead");
    REQUIRE(record.parameters.size() == 3);
    for (int index = 0; index < 3; ++index) {
        CHECK(record.parameters[index].value == result.record.parameters[index].value);
    }
    CHECK(record.seed == UINT64_MAX);
    CHECK(record.interrupted);
    CHECK(record.bounds == result.record.bounds);
    CHECK_FALSE(record.score);
    CHECK(record.trace.at(0).time == Seconds(0.25));
    CHECK(record.trace.at(0).score == -0.5);
    CHECK(solutions.at(0).routes == std::vector<Tour>{{1, 2}, {3}});
    CHECK(lean.solutions.at(1).routes.empty());
    CHECK(lean.solutions.at(1).vehicles == 3);
}

TEST_CASE("an outside solver's result needs only its solutions, and may say more") {
    const StoredResult result = parse_result(
        R"({"instance": "R101", "solutions": [{"routes": [[2.0, 1], []], "x": {"y": [1]}, "waiting": 0, "cost": 1e2}],
            "seed": "none", "gap": NaN, "seconds": 2, "iterations": 2.6})",
        "r.json", Routes::read);
    CHECK(result.points() == Front{{100, 0}});
    CHECK(result.solutions[0].vehicles == 1);
    CHECK(result.solutions[0].routes.front() == Tour{2, 1});
    CHECK(result.record.time == Seconds(2));
    CHECK(result.record.iterations == 3);
}

TEST_CASE("whole numbers may be written as reals") {
    const std::string text =
        R"({"format": 1.0, "seed": 7.0, "instance": {"steps_per_unit": 10.0}, "solutions": []})";
    const RunRecord record = parse_result(text, "r.json", Routes::read).record;
    CHECK(record.seed == 7);
    CHECK(record.instance.conventions.steps_per_unit == 10);
}

TEST_CASE("a result that cannot be used is refused with the cause") {
    CHECK(
        result_refusal(R"({"solutions": 1, "format": 99})").starts_with("r.json: result format 99 is newer"));
    CHECK(result_refusal(R"({"a": 1})") == "r.json: this JSON has no 'solutions', so it is no result");
    CHECK(result_refusal(R"({"solutions": [{"cost": 1}]})") == "r.json, solution 1: 'waiting' is missing");
    CHECK(result_refusal(R"({"solutions": [{"cost": 1, "waiting": 0, "routes": [[4294967297]]}]})") ==
          "r.json, solution 1: 'routes' holds a value of the wrong kind");
    CHECK(result_refusal("{\"by\": \"Ren\xE9\", \"solutions\": []}").find("UTF-8") != std::string::npos);
    CHECK(result_refusal(" ").starts_with("r.json is empty"));
    CHECK(result_refusal(R"({"solutions": []} {"solutions": []})") == "r.json: more text follows the result");
}

TEST_CASE("a result that is cut anywhere is refused") {
    const std::string text =
        R"({"format":1,"new":{"a":{}},"instance":{"name":"x"},"trace":[{"score":-1}],"solutions":[)"
        R"({"cost":1.5,"waiting":2,"routes":[[1,2],[3]]},{"cost":2,"waiting":0,"routes":[[3,2,1]]}],"z":{}})";
    for (const Routes routes : {Routes::read, Routes::skip}) {
        CHECK(result_refusal(text, routes).empty());
        for (std::size_t size = 1; size < text.size(); ++size) {
            CAPTURE(size);
            CHECK(result_refusal(text.substr(0, size), routes).ends_with("cut short or damaged"));
        }
    }
}

}  // namespace skd::test
