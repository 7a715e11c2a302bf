#include "solver/config/configuration.hpp"

#include <set>

#include <doctest/doctest.h>

#include "solver/config/parameter_table.hpp"
#include "solver/config/presets.hpp"
#include "tests/helpers/failure.hpp"
#include "tests/helpers/instances.hpp"

namespace skd::test {

TEST_CASE("rows have distinct spellings, refer only to rows above, and tune within their range") {
    std::set<std::string_view> seen{customer_count};
    for (const Parameter* parameter : all_parameters()) {
        CAPTURE(std::string(parameter->name));
        for (const Condition& condition : parameter->conditions) {
            CHECK(seen.contains(condition.parameter));
            for (const auto value : condition.values)
                CHECK_NOTHROW(std::ignore = find_parameter(condition.parameter).parse(value));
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
    for (const Preset& preset : presets()) {
        CAPTURE(std::string(preset.name));
        Configuration spelled_out;
        for (const auto& [key, text] : preset.values) spelled_out.set_once(key, text);
        CHECK(spelled_out.values().contains("algorithm"));
        CHECK(spelled_out.ignored().empty());
    }
}

TEST_CASE("a value overrides the preset, and percentages and auto follow it") {
    Random random(1);
    const Instance instance(random_data(40, random));
    Configuration configuration;
    configuration.set("M", "50%");
    configuration.set("m", "7");
    configuration.set("preset", "kd1");
    const Settings settings = configuration.resolve(instance).settings;
    CHECK(settings.moead.subproblems == 20);
    CHECK(settings.knowledge.groups == 20);
    CHECK(settings.knowledge.groups_fed == 7);
    CHECK(settings.local_search.granularity == 30);
    CHECK(settings.variation.crossover_rate == 0.86);
}

TEST_CASE("a parameter that does not apply changes nothing") {
    Configuration configuration;
    configuration.set("preset", "skd-nsga2");
    configuration.set("groups", "50%");
    configuration.set("subproblems", "10");
    CHECK(configuration.ignored() == std::vector<std::string_view>{"subproblems"});
    CHECK(configuration.resolve(Instance(line_data())).settings.knowledge.groups == 20);
}

TEST_CASE("the pattern size is 8 only if both the capacity and the day leave room for long routes") {
    const auto pattern_size = [](int capacity, int closing) {
        InstanceData data = line_data();
        data.fleet.capacity = Load(capacity);
        data.sites[depot].due = Duration(closing);
        return Configuration().resolve(Instance(data)).settings.knowledge.patterns.longest;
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
        Configuration configuration;
        configuration.set(budget, amount);
        const AnnealSettings settings = configuration.resolve(Instance(data)).settings.anneal;
        return std::vector<double>{settings.expedition.start_heat, 1.0 * settings.ruin.string_length,
                                   settings.region.share};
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

TEST_CASE("a bad key or value is refused with the range or the nearest spelling") {
    const auto refusal = [](std::string_view key, std::string_view text) {
        const Failure failure = failure_of([&] { Configuration().set(key, text); });
        CHECK(failure.fault == Fault::bad_setting);
        return doctest::String(failure.message.c_str());
    };
    CHECK(refusal("p_x", "1.5") == doctest::Contains("from 0 to 1"));
    CHECK(refusal("p_x", "nan") == doctest::Contains("from 0 to 1"));
    CHECK(refusal("M", "2.5") == doctest::Contains("whole number"));
    CHECK(refusal("subproblem", "4") == doctest::Contains("did you mean subproblems"));
    CHECK(refusal("scalarisation", "chebychef") == doctest::Contains("did you mean tchebycheff"));
    CHECK(refusal("preset", "nsga") == doctest::Contains("did you mean nsga2"));
}

}  // namespace skd::test
