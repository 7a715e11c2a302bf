#include "solver/config/sections.hpp"

namespace skd {
namespace {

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

}  // namespace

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
              {learns},
              TuningRange{1, 40}},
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
              {learns},
              TuningRange{1, 5}},
             {"patterns-tried",
              "N_i",
              Count{1, 1'000'000, customer_count},
              "100",
              "patterns tried per injection",
              field<&Settings::knowledge, &K::patterns, &P::tried>,
              {learns},
              TuningRange{10, 200}},
             {"candidates",
              "N_f",
              Count{1, 1'000'000, "patterns-tried"},
              "250",
              "most frequent patterns of each size, from which those are drawn",
              field<&Settings::knowledge, &K::patterns, &P::candidates>,
              {learns},
              TuningRange{50, 1000, TuningRange::Scale::logarithmic}},
             {"extraction-rate",
              "p_ext",
              probability,
              "1",
              "probability of learning from a solution",
              field<&Settings::learning, &LearningSettings::extraction_rate>,
              {learns},
              TuningRange{0, 1}},
             {"injection-rate",
              "p_inj",
              probability,
              "1",
              "probability of injecting into a solution",
              field<&Settings::learning, &LearningSettings::injection_rate>,
              {learns},
              TuningRange{0, 1}}}};
}

}  // namespace skd
