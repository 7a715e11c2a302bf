#include "solver/api/solve.hpp"

#include <set>

#include <doctest/doctest.h>

#include "solver/algorithms/thesis/unified_loop.hpp"
#include "tests/helpers/failure.hpp"
#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

using Values = std::vector<std::pair<std::string_view, std::string_view>>;

/// `method` is a preset, or else an algorithm.
Configuration short_run(std::string_view method, const Values& values = {}) {
    Configuration configuration{parameter_table()};
    const bool is_preset = std::ranges::count(parameter_table().presets(), method, &Preset::name) > 0;
    configuration.set(is_preset ? "preset" : "algorithm", method);
    configuration.set("iterations", "6");
    for (const auto& [key, text] : values) configuration.set(key, text);
    return configuration;
}

Instance seeded_instance(int customers) {
    Random random(7);
    return Instance(random_data(customers, random));
}

bool takes_time_windows(std::string_view algorithm) {
    static const Instance instance = seeded_instance(5);
    return static_cast<bool>(accepts(instance, short_run("anneal", {{"algorithm", algorithm}})));
}

/// Every preset that takes time windows, and every such algorithm that has no preset, as the default one.
std::vector<std::string_view> methods_for_time_windows() {
    std::vector<std::string_view> methods;
    for (const AlgorithmEntry& entry : algorithms()) {
        if (!takes_time_windows(entry.name)) continue;
        if (entry.presets.empty()) methods.push_back(entry.name);
        for (const Preset& preset : entry.presets) methods.push_back(preset.name);
    }
    REQUIRE(methods.front() == "anneal");
    return methods;
}

void check_front(const Instance& instance, const Result& result) {
    REQUIRE_FALSE(result.solutions.empty());
    for (const Solution& solution : result.solutions) {
        CHECK(plain_objectives(instance, solution) == solution.objectives());
        CHECK(solution.vehicles() <= instance.max_vehicles());
    }
}

/// The giant tours of all the solutions that a run offers.
std::vector<Tour> offered_tours(const Instance& instance, const Configuration& configuration) {
    std::vector<Tour> tours;
    const auto observe = [&](const Solution& solution) { tours.push_back(solution.giant_tour()); };
    check_front(instance, solve(instance, configuration, {.observe = observe}));
    return tours;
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
    return {domain.names.begin(), domain.names.end()};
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
    for (const ParameterSection& section : std::span(parameter_table().sections()).subspan(1)) {
        for (const Parameter& parameter : section.parameters) {
            auto ends = std::visit([](const auto& domain) { return range_ends(domain); }, parameter.domain);
            if (parameter.name == "algorithm") std::erase_if(ends, std::not_fn(takes_time_windows));
            use(parameter, ends);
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
    std::set<std::vector<Tour>> histories;
    for (const std::string_view method : methods_for_time_windows()) {
        CAPTURE(std::string(method));
        const std::vector<Tour> tours = offered_tours(instance, short_run(method));
        CHECK(tours == offered_tours(instance, short_run(method)));
        CHECK_MESSAGE(histories.insert(tours).second, "it offers the same solutions as another preset");
        const std::vector<Tour> with_another_seed =
            offered_tours(instance, short_run(method, {{"seed", "2"}}));
        CHECK_MESSAGE(histories.insert(with_another_seed).second, "another seed offers the same solutions");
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
        std::set histories{offered_tours(instance, short_run(preset, base))};
        for (const auto& [key, text] : values) {
            const std::string change = fmt::format("{} with {} {}", preset, key, text);
            CAPTURE(change);
            Configuration configuration = short_run(preset, base);
            configuration.set(key, text);
            CHECK(histories.insert(offered_tours(instance, configuration)).second);
        }
    }
}

TEST_CASE("each end of each range runs") {
    // Up to 8 customers, the default algorithm would begin with the exact front.
    for (const auto& test_case :
         {std::pair("anneal", 12), {"skd-moead-wg", 3}, {"skd-mols-eg", 3}, {"skd-nsga2", 3}}) {
        const std::string_view preset = test_case.first;
        const Instance instance = seeded_instance(test_case.second);
        for_each_search_row([&](const Parameter& parameter, const std::vector<std::string>& ends) {
            if (!short_run(preset).applies(parameter)) return;
            for (const std::string& end : ends) {
                const std::string change = fmt::format("{} with {} {}", preset, parameter.name, end);
                CAPTURE(change);
                check_front(instance,
                            solve(instance, short_run(preset, {{"iterations", "3"}, {parameter.name, end}})));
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
        check_front(instance, solve(instance, configuration));
    }
}

TEST_CASE("every algorithm finds solutions under a binding fleet limit, and none under an impossible one") {
    Random random(2);
    InstanceData data = random_data(30, random);
    data.fleet = {Load(100), std::nullopt, Duration(220)};
    const Result unlimited = solve(Instance(data), short_run("kd2", {{"iterations", "20"}}));
    data.fleet.max_vehicles = unlimited.solutions.front().vehicles() - 1;
    const Instance tight(data);
    data.fleet = {Load(1000), 1, Duration(220)};
    const Instance impossible(data);
    for (const std::string_view method : methods_for_time_windows()) {
        CAPTURE(std::string(method));
        check_front(tight, solve(tight, short_run(method)));
        CHECK(solve(impossible, short_run(method, {{"iterations", "2"}})).solutions.empty());
    }
}

TEST_CASE("a run that is stopped at once, or at any later point, still has a front") {
    const Instance instance = seeded_instance(12);
    for (const std::string_view method : methods_for_time_windows()) {
        for (const int last_offer : {0, 2, 20, 60, 300}) {
            std::atomic<bool> stop = last_offer == 0;
            int offers = 0;
            const auto observe = [&](const Solution&) { stop = stop || ++offers == last_offer; };
            const Result result = solve(instance, short_run(method, {{"iterations", "1000"}}),
                                        {.interrupt = &stop, .observe = observe});
            check_front(instance, result);
            CHECK(result.record.interrupted);
        }
    }
}

TEST_CASE("every algorithm keeps a warm start's front, and searches from it") {
    const Instance instance = seeded_instance(30);
    const Result first = solve(instance, short_run("kd2", {{"iterations", "40"}}));
    const Cost dearest = first.solutions.back().objectives().cost;
    for (const std::string_view method : methods_for_time_windows()) {
        CAPTURE(std::string(method));
        std::vector<Cost> offered;
        const Result second = solve(
            instance, short_run(method, {{"iterations", "1"}, {"p_x", "0"}}),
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
         {as_earlier(other, solve(other, short_run("moead"))), EarlierResult{"earlier.json"}}) {
        const Failure failure =
            failure_of([&] { return solve(instance, short_run("moead"), {.warm_start = earlier}); });
        CHECK(failure.fault == Fault::bad_input);
        CHECK(failure.message.starts_with("earlier.json"));
    }
}

TEST_CASE("groups seeded from a good front help the first generation, without handing it that front") {
    const Instance instance = seeded_instance(30);
    const Result good = solve(instance, short_run("kd2", {{"iterations", "40"}}));
    RunOptions options;
    options.inputs.set("learn-from", as_earlier(instance, good));
    const Configuration configuration = short_run("skd-moead-wg", {{"iterations", "1"}, {"p_m", "0"}});
    const double seeded = *solve(instance, configuration, options).record.score;
    CHECK(seeded < *solve(instance, configuration).record.score);
    CHECK(seeded > *good.record.score);
    const Failure failure = failure_of([&] { return solve(instance, short_run("moead"), options); });
    CHECK(failure.fault == Fault::bad_setting);
    CHECK(failure.message ==
          "learn-from is used only when learning is skd or kd1 and algorithm is moead or mols or nsga2 "
          "[preset skd-moead-eg]");
}

TEST_CASE("a result says what was learned, if anything") {
    const Instance instance = seeded_instance(30);
    CHECK_FALSE(solve(instance, short_run("mols")).record.activity.learned);
    for (const std::string_view preset : {"kd1", "skd-moead-eg", "skd-mols-wg", "skd-nsga2"}) {
        const Learned learned =
            solve(instance,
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
    CHECK(accepts(Instance(data), short_run("anneal")));
    CHECK_FALSE(accepts(Instance(data), short_run("mols")));
    const Failure failure =
        failure_of([&] { return solve(Instance(data), short_run("mols", {{"objective", "cost"}})); });
    CHECK(failure.fault == Fault::bad_setting);
    CHECK(failure.message.find("up to 2000 customers") != std::string::npos);
}

}  // namespace skd::test
