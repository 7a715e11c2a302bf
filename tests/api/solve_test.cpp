#include "solver/api/solve.hpp"

#include <set>

#include <doctest/doctest.h>

#include "solver/algorithms/thesis/unified_loop.hpp"
#include "solver/config/parameter_table.hpp"
#include "solver/config/presets.hpp"
#include "tests/helpers/failure.hpp"
#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

using Values = std::vector<std::pair<std::string_view, std::string_view>>;

std::vector<Preset> presets_for_time_windows() {
    std::vector<Preset> list = presets();
    std::erase_if(list, [](const Preset& preset) { return preset.name == "neuopt"; });
    return list;
}

Configuration short_run(std::string_view preset, const Values& values = {}) {
    Configuration configuration;
    configuration.set("preset", preset);
    configuration.set("iterations", "6");
    for (const auto& [key, text] : values) configuration.set(key, text);
    return configuration;
}

Instance seeded_instance(int customers) {
    Random random(7);
    return Instance(random_data(customers, random));
}

void check_front(const Instance& instance, const Result& result) {
    REQUIRE_FALSE(result.solutions.empty());
    for (const Solution& solution : result.solutions) {
        CHECK(plain_objectives(instance, solution) == solution.objectives());
        CHECK(solution.vehicles() <= instance.max_vehicles());
    }
}

/// The giant tours of all the solutions that a run offers.
std::vector<Tour> course_of(const Instance& instance, const Configuration& configuration) {
    std::vector<Tour> course;
    const auto observe = [&](const Solution& solution) { course.push_back(solution.giant_tour()); };
    check_front(instance, run(instance, configuration, {.observe = observe}));
    return course;
}

EarlierResult as_earlier(const Instance& instance, const Result& result) {
    EarlierResult earlier{"earlier.json"};
    for (const Solution& solution : result.solutions) {
        StoredSolution& stored = earlier.content.solutions.emplace_back(
            StoredSolution{in_units(solution.objectives(), instance.conventions()), solution.vehicles()});
        for (const SharedRoute& route : solution.routes()) stored.routes.push_back(route->customers);
    }
    return earlier;
}

std::vector<std::string> range_ends(const Choice& domain) {
    std::vector<std::string> names(domain.names.begin(), domain.names.end());
    std::erase(names, "neuopt");  // which refuses time windows
    return names;
}

std::vector<std::string> range_ends(const Real& domain) {
    return {fmt::format("{}", domain.low), fmt::format("{}", domain.high)};
}

std::vector<std::string> range_ends(const Count& domain) {
    std::vector ends{std::to_string(domain.low), std::to_string(domain.high)};
    if (!domain.percent_of.empty()) ends.insert(ends.end(), {"0%", "1000%"});
    return ends;
}

/// Calls `use(parameter, the ends of its range)` for the rows that are not the run's budget.
template <class Use>
void for_each_search_row(Use use) {
    for (const ParameterSection& section : std::span(parameter_table()).subspan(1)) {
        for (const Parameter& parameter : section.parameters) {
            use(parameter,
                std::visit([](const auto& domain) { return range_ends(domain); }, parameter.domain));
        }
    }
}

/// Sizes multiply, so a count is mostly drawn small. Each has a run at its upper end in another test.
std::string random_value(const Parameter& parameter, const std::vector<std::string>& ends, Random& random) {
    if (const auto* const count = std::get_if<Count>(&parameter.domain)) {
        return std::to_string(std::min(count->high, count->low + random.below(random.between(1, 15))));
    }
    const auto* const real = std::get_if<Real>(&parameter.domain);
    if (real == nullptr || random.chance(0.5)) return random.pick(ends);
    return fmt::format("{}", real->low + (random.unit() * (real->high - real->low)));
}

}  // namespace

TEST_CASE("a seed and iterations fix a preset's run, and no two presets or seeds run alike") {
    const Instance instance = seeded_instance(30);
    std::set<std::vector<Tour>> courses;
    for (const Preset& preset : presets_for_time_windows()) {
        CAPTURE(std::string(preset.name));
        const std::vector<Tour> course = course_of(instance, short_run(preset.name));
        CHECK(course == course_of(instance, short_run(preset.name)));
        CHECK(courses.insert(course).second);
        CHECK(courses.insert(course_of(instance, short_run(preset.name, {{"seed", "2"}}))).second);
    }
}

TEST_CASE("every parameter of a thesis algorithm changes its run") {
    const Instance instance = seeded_instance(25);
    // Few candidates, so that it matters which patterns lead.
    const Values base{{"N_f", "8"},         {"l_c", "20"}, {"start-rounds", "2"},
                      {"iterations", "25"}, {"M", "12"},   {"population", "12"}};
    const std::map<std::string_view, Values> changes{
        {"skd-moead-wg",
         {{"M", "9"},
          {"m", "9"},
          {"m_r", "1"},
          {"p_x", "0.9"},
          {"p_m", "0.3"},
          {"mutation", "swap"},
          {"scalarisation", "tchebycheff"},
          {"S", "best"},
          {"d", "d1"},
          {"d", "d3"},
          {"delta", "3"},
          {"or-opt", "on"},
          {"two-opt", "on"},
          {"start", "initial-front"},
          {"learning", "kd1"},
          {"learning-set", "all"},
          {"learning-set", "local-optima"},
          {"p_ext", "0.5"},
          {"p_inj", "0.5"},
          {"k_G", "3"},
          {"d_e", "3"},
          {"d_i", "3"},
          {"seeding", "start"},
          {"s_p", "3"},
          {"l_f", "1"},
          {"N_i", "3"},
          {"decay", "0.3"},
          {"reward", "5"}}},
        {"skd-nsga2", {{"population", "9"}, {"scalarisation", "tchebycheff"}, {"grouping", "extremes"}}},
        {"skd-mols-wg",
         {{"U_a", "3"},
          {"U_s", "0"},
          {"or-opt", "on"},
          {"U_m", "3"},
          {"l_c", "9"},
          {"e_uHV", "1"},
          {"eps_p", "1.2"},
          {"perturbation-moves", "1"},
          {"start", "random"},
          {"start-weights", "3"},
          {"start-rounds", "1"},
          {"learning-set", "local-optima"}}}};
    for (const auto& [preset, values] : changes) {
        std::set courses{course_of(instance, short_run(preset, base))};
        for (const auto& [key, text] : values) {
            const std::string change = fmt::format("{} with {} {}", preset, key, text);
            CAPTURE(change);
            Configuration configuration = short_run(preset, base);
            configuration.set(key, text);
            CHECK(courses.insert(course_of(instance, configuration)).second);
        }
    }
}

TEST_CASE("each end of each range runs") {
    const Instance instance = seeded_instance(3);
    for (const std::string_view preset : {"skd-moead-wg", "skd-mols-eg", "skd-nsga2"}) {
        for_each_search_row([&](const Parameter& parameter, const std::vector<std::string>& ends) {
            if (!short_run(preset).applies(parameter)) return;
            for (const std::string& end : ends) {
                const std::string change = fmt::format("{} with {} {}", preset, parameter.name, end);
                CAPTURE(change);
                check_front(instance,
                            run(instance, short_run(preset, {{"iterations", "3"}, {parameter.name, end}})));
            }
        });
    }
}

TEST_CASE("random combinations of values run, down to one customer") {
    Random random(1);
    for (int trial = 0; trial < 1000; ++trial) {
        CAPTURE(trial);
        InstanceData data =
            random_data(trial % 2 == 0 ? random.between(1, 3) : random.between(4, 12), random);
        if (random.chance(0.3)) data.fleet.max_route_time = Duration(random.between(100, 200));
        const Instance instance(data);
        Configuration configuration =
            short_run("moead", {{"objective", random.chance(0.2) ? "cost" : "both"}});
        for_each_search_row([&](const Parameter& parameter, const std::vector<std::string>& ends) {
            configuration.set(parameter.name, random_value(parameter, ends, random));
        });
        check_front(instance, run(instance, configuration));
    }
}

TEST_CASE("every preset finds solutions under a binding fleet limit, and none under an impossible one") {
    Random random(2);
    InstanceData data = random_data(30, random);
    data.fleet = {Load(100), std::nullopt, Duration(220)};
    const Result unlimited = run(Instance(data), short_run("kd2", {{"iterations", "20"}}));
    data.fleet.max_vehicles = unlimited.solutions.front().vehicles() - 1;
    const Instance tight(data);
    data.fleet = {Load(1000), 1, Duration(220)};
    const Instance impossible(data);
    for (const Preset& preset : presets_for_time_windows()) {
        CAPTURE(std::string(preset.name));
        check_front(tight, run(tight, short_run(preset.name)));
        CHECK(run(impossible, short_run(preset.name, {{"iterations", "2"}})).solutions.empty());
    }
}

TEST_CASE("a run that is stopped at once, or at any later point, still has a front") {
    const Instance instance = seeded_instance(12);
    for (const Preset& preset : presets_for_time_windows()) {
        for (const int last_offer : {0, 2, 20, 60, 300}) {
            std::atomic<bool> stop = last_offer == 0;
            int offers = 0;
            const auto observe = [&](const Solution&) { stop = stop || ++offers == last_offer; };
            const Result result = run(instance, short_run(preset.name, {{"iterations", "1000"}}),
                                      {.interrupt = &stop, .observe = observe});
            check_front(instance, result);
            CHECK(result.record.interrupted);
        }
    }
}

TEST_CASE("every algorithm keeps a warm start's front, and searches from it") {
    const Instance instance = seeded_instance(30);
    const Result first = run(instance, short_run("kd2", {{"iterations", "40"}}));
    const Cost dearest = first.solutions.back().objectives().cost;
    for (const Preset& preset : presets_for_time_windows()) {
        CAPTURE(std::string(preset.name));
        std::vector<Cost> offered;
        const Result second =
            run(instance, short_run(preset.name, {{"iterations", "1"}, {"p_x", "0"}}),
                {.observe = [&](const Solution& solution) { offered.push_back(solution.objectives().cost); },
                 .warm_start = as_earlier(instance, first)});
        CHECK(*second.record.score <= *first.record.score);
        CHECK(second.record.warm_start == "earlier.json");
        std::sort(offered.begin(), offered.end());
        CHECK(offered[offered.size() / 2] <= dearest);
    }
}

TEST_CASE("a warm start from another instance, or without solutions, is refused") {
    const Instance instance = seeded_instance(8);
    const Instance other = seeded_instance(9);
    for (const EarlierResult& earlier :
         {as_earlier(other, run(other, short_run("moead"))), EarlierResult{"earlier.json"}}) {
        const Failure failure =
            failure_of([&] { return run(instance, short_run("moead"), {.warm_start = earlier}); });
        CHECK(failure.fault == Fault::bad_input);
        CHECK(failure.message.starts_with("earlier.json"));
    }
}

TEST_CASE("groups seeded from a good front help the first generation, without handing it that front") {
    const Instance instance = seeded_instance(30);
    const Result good = run(instance, short_run("kd2", {{"iterations", "40"}}));
    const RunOptions options{.learn_from = as_earlier(instance, good)};
    const Configuration configuration = short_run("skd-moead-wg", {{"iterations", "1"}, {"p_m", "0"}});
    const double seeded = *run(instance, configuration, options).record.score;
    CHECK(seeded < *run(instance, configuration).record.score);
    CHECK(seeded > *good.record.score);
    CHECK(failure_of([&] { return run(instance, short_run("moead"), options); }).fault == Fault::bad_setting);
}

TEST_CASE("a result says what was learned, if anything") {
    const Instance instance = seeded_instance(30);
    CHECK_FALSE(run(instance, short_run("mols")).record.activity.learned);
    for (const std::string_view preset : {"kd1", "skd-moead-eg", "skd-mols-wg", "skd-nsga2"}) {
        const Learned learned =
            run(instance,
                short_run(preset, {{"k_G", "2"}, {"s_p", "3"}, {"N_f", "25"}, {"iterations", "20"}}))
                .record.activity.learned.value();
        CHECK(learned.patterns == std::vector<std::vector<int>>{{25, 25}, {25, 25}});
        REQUIRE(learned.injections.size() == 2);
        CHECK(learned.injections[0].successful > 0);
        CHECK(learned.injections[0].successful < learned.injections[0].tried);
    }
}

TEST_CASE("the thesis's algorithms refuse an instance past their limit") {
    InstanceData data = line_data();
    data.sites.resize(UnifiedLoop::most_customers + 2, data.sites.back());
    data.costs = data.times =
        std::make_shared<const ArcTable>(static_cast<int>(data.sites.size()), [](Node, Node) { return 1; });
    const Failure failure =
        failure_of([&] { return run(Instance(data), short_run("mols", {{"objective", "cost"}})); });
    CHECK(failure.fault == Fault::bad_setting);
    CHECK(failure.message.find("up to 2000 customers") != std::string::npos);
}

}  // namespace skd::test
