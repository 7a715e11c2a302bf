#include "solver/config/parameter_table.hpp"

#include "solver/algorithms/registry.hpp"
#include "solver/io/text.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

constexpr Real probability{0, 1};
constexpr std::int64_t largest_exact_count = (std::int64_t{1} << 53) - 1;

Choice algorithm_names() {
    Choice choice;
    for (const RegisteredAlgorithm& algorithm : registered_algorithms())
        choice.names.push_back(algorithm.name);
    return choice;
}

double default_time_limit(const Instance& instance, const Settings& settings) {
    return settings.run.iterations > 0 ? 0 : std::max(1, instance.customers()) / 10.0;
}

/// Wide windows make long routes, in which longer patterns recur.
double pattern_size_for_windows(const Instance& instance, const Settings& /*settings*/) {
    Duration width;
    Duration stop_time;
    for (const Node customer : instance.customer_list()) {
        const Site& site = instance.site(customer);
        width += std::min(site.due - site.ready, Duration(max_steps));
        stop_time += site.service + instance.travel(depot, customer);
    }
    return width.real() > 3 * stop_time.real() ? 8 : 5;
}

ParameterSection run_section() {
    using S = RunSettings;
    return {"Run",
            {{"seed", "", Count{0, largest_exact_count}, "1", "seed of the random numbers",
              field<&Settings::run, &S::seed>},
             {"iterations", "", Count{0, largest_exact_count}, "0",
              "stop after this many turns of the outer loop; 0 for no limit",
              field<&Settings::run, &S::iterations>},
             {"time-limit",
              "",
              Real{0.001, 1e7},
              automatic,
              "stop after this many seconds; auto is 0.1 per customer, or no limit with iterations",
              field<&Settings::run, &S::time_limit>,
              {},
              {},
              default_time_limit},
             {"threads", "", Count{1, 1024}, "1", "threads of the default algorithm; the others use one",
              field<&Settings::run, &S::threads>},
             {"objective", "", Choice{{"both", "cost"}}, "both",
              "minimise distance and waiting, or distance alone", field<&Settings::run, &S::objective>}}};
}

ParameterSection algorithm_section() {
    return {"Algorithm",
            {{"algorithm", "", algorithm_names(), "moead", "search method", field<&Settings::algorithm>}}};
}

ParameterSection moead_section() {
    using S = MoeadSettings;
    const Condition moead{"algorithm", {"moead"}};
    return {"MOEA/D",
            {{"subproblems",
              "M",
              Count{2, 10'000, customer_count},
              "40",
              "weight vectors, each with one solution",
              field<&Settings::moead, &S::subproblems>,
              {moead}},
             {"neighbourhood",
              "m",
              Count{2, 10'000, "subproblems"},
              "25%",
              "nearest subproblems that mate and share offspring",
              field<&Settings::moead, &S::neighbourhood>,
              {moead}},
             {"replacements",
              "m_r",
              Count{1, 10'000},
              "2",
              "most solutions that one offspring replaces",
              field<&Settings::moead, &S::replacements>,
              {moead}},
             {"crossover-rate",
              "p_x",
              probability,
              "0.5",
              "probability of PMX",
              field<&Settings::moead, &S::crossover_rate>,
              {moead}},
             {"mutation-rate",
              "p_m",
              probability,
              "0.1",
              "probability of local search",
              field<&Settings::moead, &S::mutation_rate>,
              {moead}}}};
}

ParameterSection local_search_section() {
    using S = LocalSearchSettings;
    const Condition descends{"algorithm", {"moead"}};
    return {"Local search",
            {{"strategy",
              "S",
              Choice{{"first-best", "best"}},
              "first-best",
              "make the best move of the first customer that has one, or of all customers",
              field<&Settings::local_search, &S::strategy>,
              {descends}},
             {"metric",
              "d",
              Choice{{"d1", "d2", "d3"}},
              "d2",
              "nearness: distance, or distance and waiting under the search's weights, or under equal ones",
              field<&Settings::local_search, &S::metric>,
              {descends}},
             {"granularity",
              "delta",
              Count{1, max_customers, customer_count},
              "50%",
              "nearest customers that moves are tried with",
              field<&Settings::local_search, &S::granularity>,
              {descends}}}};
}

ParameterSection knowledge_section() {
    using K = KnowledgeSettings;
    using P = PatternSettings;
    const Condition learns{"learning", {"skd"}};
    return {"Knowledge discovery",
            {{"learning",
              "",
              Choice{{"none", "skd"}},
              "skd",
              "how patterns are learned and injected",
              field<&Settings::learning, &LearningSettings::scheme>,
              {{"algorithm", {"moead"}}}},
             {"groups",
              "k_G",
              Count{1, 10'000, "subproblems"},
              "20",
              "knowledge groups along the front",
              field<&Settings::knowledge, &K::groups>,
              {learns}},
             {"pattern-size",
              "s_p",
              Count{shortest_pattern, longest_pattern},
              automatic,
              "customers in the longest pattern; auto is 5 for tight windows and 8 for wide",
              field<&Settings::knowledge, &K::patterns, &P::longest>,
              {learns},
              TuningRange{2, 10},
              pattern_size_for_windows},
             {"min-count",
              "l_f",
              Count{1, 1'000'000},
              "2",
              "times a pattern is seen before it can be injected",
              field<&Settings::knowledge, &K::patterns, &P::min_count>,
              {learns}},
             {"patterns-tried",
              "N_i",
              Count{1, 1'000'000, customer_count},
              "100",
              "patterns tried per injection",
              field<&Settings::knowledge, &K::patterns, &P::tried>,
              {learns}},
             {"candidates",
              "N_f",
              Count{1, 1'000'000, "patterns-tried"},
              "250",
              "most frequent patterns of each size, from which those are drawn",
              field<&Settings::knowledge, &K::patterns, &P::candidates>,
              {learns}},
             {"extraction-rate",
              "p_ext",
              probability,
              "1",
              "probability of learning from a solution",
              field<&Settings::learning, &LearningSettings::extraction_rate>,
              {learns}},
             {"injection-rate",
              "p_inj",
              probability,
              "1",
              "probability of injecting into a solution",
              field<&Settings::learning, &LearningSettings::injection_rate>,
              {learns}}}};
}

}  // namespace

const std::vector<ParameterSection>& parameter_table() {
    static const std::vector<ParameterSection> table{run_section(), algorithm_section(), moead_section(),
                                                     local_search_section(), knowledge_section()};
    return table;
}

const std::vector<const Parameter*>& all_parameters() {
    static const std::vector<const Parameter*> rows = [] {
        std::vector<const Parameter*> list;
        for (const ParameterSection& section : parameter_table()) {
            for (const Parameter& parameter : section.parameters) list.push_back(&parameter);
        }
        return list;
    }();
    return rows;
}

const Parameter& find_parameter(std::string_view key) {
    std::vector<std::string_view> spellings;
    for (const Parameter* parameter : all_parameters()) {
        for (const std::string_view spelling : {parameter->name, parameter->symbol}) {
            if (spelling.empty()) continue;
            if (spelling == key) return *parameter;
            spellings.push_back(spelling);
        }
    }
    fail(ExitCode::usage, "unknown parameter '{}'; did you mean {}?", key, nearest_spelling(key, spellings));
}

}  // namespace skd
