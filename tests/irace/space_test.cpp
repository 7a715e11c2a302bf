#include <doctest/doctest.h>
#include <fmt/format.h>

#include "generator/vrptw.hpp"
#include "irace/tune/parameter_space.hpp"
#include "irace/tune/progress.hpp"
#include "irace/tune/scenario_files.hpp"
#include "irace/tune/thesis_spaces.hpp"
#include "solver/api/solve.hpp"
#include "solver/formats/instances/instance_file.hpp"

namespace skd {
namespace {

Instance sample_of(int customers) {
    return parse_instance(generate_vrptw({.name = "sample", .customers = customers}), "sample.txt");
}

Configuration preset_named(std::string_view name) {
    Configuration configuration{parameter_table()};
    configuration.set("preset", name);
    return configuration;
}

ParameterSpace thesis_space(std::string_view name) {
    const auto thesis = std::find_if(thesis_spaces().begin(), thesis_spaces().end(),
                                     [&](const ThesisSpace& space) { return space.name == name; });
    return make_space(thesis->request(100), preset_named(thesis->preset), sample_of(100));
}

std::size_t points_in(const ParameterSpace& space) {
    std::size_t points = 1;
    for (const Dimension& dimension : space) points *= std::get<Levels>(dimension.values).size();
    return points;
}

/// Bounds are where runs fail, if anywhere.
Configuration random_corner(const ParameterSpace& space, Configuration configuration, Random& random) {
    for (const Dimension& dimension : space) {
        const auto* const range = std::get_if<Range>(&dimension.values);
        configuration.set(dimension.parameter->name,
                          range != nullptr ? fmt::format("{}", random.chance(0.5) ? range->low : range->high)
                                           : random.pick(std::get<Levels>(dimension.values)));
    }
    return configuration;
}

TEST_CASE("the thesis's spaces have the sizes that it states") {
    CHECK(points_in(thesis_space("table-5.1")) == 77'175);
    CHECK(points_in(thesis_space("table-5.5")) == 6 * 388'800);  // it counts one strategy and metric
    CHECK(points_in(thesis_space("table-5.8")) == 1'458);
    CHECK(thesis_space("section-4.3.3").size() == 10);
    CHECK(thesis_space("section-4.4.4").size() == 10);
}

TEST_CASE("the first configuration is the nearest to the preset") {
    const SpaceRequest request{{"subproblems", "10..30"},
                               {"neighbourhood", "2..M"},
                               {"granularity", "10,45%,90"},
                               {"learning", "none"},
                               {"pattern-size", ""}};
    const Configuration base = preset_named("skd-moead-wg");
    const ParameterSpace space = make_space(request, base, sample_of(100));
    CHECK(configurations_text(space, nearest_configuration(space, base, sample_of(100))) ==
          "subproblems granularity learning neighbourhood\n30 45% none 8\n");
}

TEST_CASE("a parameter that depends on a varying choice is conditional, and not ordinal") {
    const SpaceRequest request{
        {"learning", "none,skd"}, {"pattern-size", "2,5"}, {"candidates", "10..900:log"}};
    const Configuration base = preset_named("moead");
    const ParameterSpace space = make_space(request, base, sample_of(10));
    const std::string text = parameters_text(space);
    CHECK(text.find(R"( c     ("2", "5") | learning %in% c("skd"))") != std::string::npos);
    CHECK(text.find(R"( i,log (10, 900) | learning %in% c("skd"))") != std::string::npos);
    CHECK(configurations_text(space, nearest_configuration(space, base, sample_of(10)))
              .ends_with("\nnone NA NA\n"));
}

TEST_CASE("a condition names each varying choice once, with the levels that every row on the way allows") {
    const SpaceRequest request{{"algorithm", "anneal,moead,mols"},
                               {"learning", "none,skd"},
                               {"subproblems", ""},
                               {"pattern-size", ""},
                               {"population", ""}};
    const ParameterSpace space = make_space(request, preset_named("moead"), sample_of(10));
    using Allowed = decltype(Dimension::conditions);
    CHECK(find_dimension(space, "subproblems")->conditions == Allowed{{"algorithm", {"moead"}}});
    CHECK(find_dimension(space, "pattern-size")->conditions ==
          Allowed{{"algorithm", {"moead", "mols"}}, {"learning", {"skd"}}});
    CHECK(find_dimension(space, "population") == nullptr);
}

TEST_CASE("ordinal levels rise, however they were typed") {
    const ParameterSpace space =
        make_space({{"granularity", "60,5,25%"}}, preset_named("moead"), sample_of(100));
    CHECK(std::get<Levels>(space.front().values) == Levels{"5", "25%", "60"});
}

TEST_CASE("the corners of every algorithm's space run") {
    const Instance instance = sample_of(9);
    std::vector<Configuration> bases{Configuration(parameter_table())};
    for (const Preset& preset : parameter_table().presets()) {
        if (accepts(instance, preset_named(preset.name))) bases.push_back(preset_named(preset.name));
    }
    Random random(1);
    for (Configuration& base : bases) {
        base.set("iterations", "2");
        const ParameterSpace space = make_space(tunable_parameters(), base, instance);
        for (int trial = 0; trial < 4; ++trial)
            CHECK(solve(instance, random_corner(space, base, random)).record.score < 0);
    }
}

TEST_CASE("progress follows irace's output") {
    RaceProgress progress;
    for (const char* const line :
         {"# 2024-01-02 07:21:13 UTC: Iteration 2 of 3", "# experimentsUsedSoFar: 40",
          "# remainingBudget: 60", "| | Instance| Alive| Exp so far| W time|",
          "|x|        1|     7|         10|00:00:00|"}) {
        progress.read(line);
    }
    CHECK(progress.text() == "Iteration 2: 50 of 100 runs");
    CHECK(progress.share() == 0.5);

    AblationProgress ablation;
    ablation.read("# Generating configurations (row number is ID): a b c ");
    ablation.read("# Generating configurations (row number is ID): a c ");
    CHECK(ablation.text() == "2 of 3 changes left");
    CHECK(ablation.share() == 0.5);
}

}  // namespace
}  // namespace skd
