#include "solver/config/configuration.hpp"

#include <set>

#include <doctest/doctest.h>

#include "solver/api/registry.hpp"
#include "tests/helpers/failure.hpp"
#include "tests/helpers/instances.hpp"

namespace skd::test {

TEST_CASE("rows have distinct spellings, refer only to rows above, and tune within their range") {
    std::set<std::string_view> seen{customer_count};
    for (const Parameter* parameter : parameter_table().parameters()) {
        CAPTURE(std::string(parameter->name));
        for (const Condition& condition : parameter->conditions) {
            CHECK(seen.contains(condition.parameter));
            for (const auto value : condition.values)
                CHECK_NOTHROW(std::ignore = parameter_table().find(condition.parameter).parse(value));
        }
        const auto* const count = std::get_if<Count>(&parameter->domain);
        if (count != nullptr && !count->percent_of.empty()) CHECK(seen.contains(count->percent_of));
        if (const auto& tuning = parameter->tuning) {
            CHECK(parameter->parse(fmt::format("{}", tuning->low)).number <
                  parameter->parse(fmt::format("{}", tuning->high)).number);
        }
        CHECK(seen.insert(parameter->name).second);
        if (!parameter->symbol.empty()) CHECK(seen.insert(parameter->symbol).second);
    }
}

TEST_CASE("a preset names its algorithm, and every value of it takes effect") {
    for (const Preset& preset : parameter_table().presets()) {
        CAPTURE(std::string(preset.name));
        Configuration spelled_out{parameter_table()};
        for (const auto& [key, text] : preset.values) spelled_out.set_once(key, text);
        CHECK(spelled_out.values().contains("algorithm"));
        CHECK(spelled_out.ignored().empty());
    }
}

TEST_CASE("a value overrides the preset, and percentages and auto follow it") {
    Random random(1);
    const Instance instance(random_data(40, random));
    Configuration configuration{parameter_table()};
    configuration.set("M", "50%");
    configuration.set("m", "7");
    configuration.set("preset", "kd1");
    const ParameterValues values = configuration.resolve(instance).values;
    CHECK(values.at("subproblems") == 20);
    CHECK(values.at("groups") == 20);
    CHECK(values.at("groups-fed") == 7);
    CHECK(values.at("granularity") == 30);
    CHECK(values.at("crossover-rate") == 0.86);
}

TEST_CASE("a parameter that does not apply changes nothing") {
    Configuration configuration{parameter_table()};
    configuration.set("preset", "skd-nsga2");
    configuration.set("groups", "50%");
    configuration.set("subproblems", "10");
    CHECK(configuration.ignored() == std::vector<std::string_view>{"subproblems"});
    CHECK(configuration.resolve(Instance(line_data())).values.at("groups") == 20);
}

TEST_CASE("the pattern size is 8 only if both the capacity and the day leave room for long routes") {
    const auto pattern_size = [](int capacity, int closing) {
        InstanceData data = line_data();
        data.fleet.capacity = Load(capacity);
        data.sites[depot].due = Duration(closing);
        return Configuration(parameter_table()).resolve(Instance(data)).values.at("pattern-size");
    };
    CHECK(pattern_size(100, 125) == 8);
    CHECK(pattern_size(99, 125) == 5);
    CHECK(pattern_size(100, 124) == 5);
}

TEST_CASE("a short run on long routes with windows is hotter, with longer strings and without regions") {
    const auto anneal = [](int customers, int capacity, int opening, std::string_view budget,
                           std::string_view amount) {
        InstanceData data;
        data.fleet.capacity = Load(capacity);
        data.sites.assign(customers + 1, {.demand = Load(1), .ready = Duration(opening)});
        data.sites[depot] = {};
        data.costs = data.times =
            std::make_shared<const ArcTable>(customers + 1, [](Node, Node) { return 1; });
        Configuration configuration{parameter_table()};
        configuration.set(budget, amount);
        const ParameterValues values = configuration.resolve(Instance(data)).values;
        return std::vector<double>{values.at("start-heat"), values.at("string-length"),
                                   values.at("region-share")};
    };
    const std::vector<double> bold{2.3, 20, 0};
    const std::vector<double> usual{1, 8, 0.4};
    CHECK(anneal(196, 25, 9, "time-limit", "5.8") == bold);
    CHECK(anneal(196, 25, 9, "iterations", "1567") == bold);
    CHECK(anneal(196, 25, 9, "time-limit", "5.9") == usual);
    CHECK(anneal(196, 25, 9, "iterations", "1568") == usual);
    CHECK(anneal(196, 24, 9, "iterations", "1") == usual);
    CHECK(anneal(196, 25, 0, "iterations", "1") == usual);
    CHECK(anneal(196, 25, max_steps / 3 * 2, "iterations", "1") == usual);
    CHECK(anneal(100, 25, 9, "iterations", "1") == std::vector<double>{0.85, 8, 0.4});
}

TEST_CASE("a section fills its struct, whatever the types of its members") {
    enum class Colour : std::uint8_t { red, green };
    struct Settings {
        int count = 0;
        float share = 0;
        Colour colour{};
    };
    const Section<Settings> section{"Toy",
                                    {{&Settings::count, {"count", "n", Count{1, 9}, "2"}},
                                     {&Settings::share, {"share", "", unit_interval, "0.5"}},
                                     {&Settings::colour, {"colour", "", Choice{{"red", "green"}}, "red"}}}};
    const ParameterSection& rows = section;
    const ParameterTable table({rows}, {{"green", "", {{"colour", "green"}}}});
    Configuration configuration(table);
    configuration.set("n", "7");
    configuration.set("preset", "green");
    const Settings settings = section.read(configuration.resolve(Instance(line_data())).values);
    CHECK(settings.count == 7);
    CHECK(settings.share == 0.5F);
    CHECK(settings.colour == Colour::green);
    CHECK_THROWS_AS(ParameterTable({rows, rows}, {}), std::logic_error);
}

TEST_CASE("a bad key or value is refused with the range or the nearest spelling") {
    const auto refusal = [](std::string_view key, std::string_view text) {
        const Failure failure = failure_of([&] { Configuration(parameter_table()).set(key, text); });
        CHECK(failure.fault == Fault::bad_setting);
        return doctest::String(failure.message.c_str());
    };
    CHECK(refusal("p_x", "1.5") == doctest::Contains("from 0 to 1"));
    CHECK(refusal("p_x", "nan") == doctest::Contains("from 0 to 1"));
    CHECK(refusal("M", "2.5") == doctest::Contains("whole number"));
    CHECK(refusal("subproblem", "4") == doctest::Contains("did you mean subproblems"));
    CHECK(refusal("scalarisation", "chebychef") == doctest::Contains("did you mean tchebycheff"));
    CHECK(refusal("preset", "nsga") == doctest::Contains("did you mean nsga2"));
    CHECK(refusal("population-of-ants", "4") == "unknown parameter 'population-of-ants'");
    CHECK(refusal("mutation", "none") != doctest::Contains("did you mean"));
}

}  // namespace skd::test
