#include "solver/algorithms/thesis/settings.hpp"

#include "solver/formats/results/solution_check.hpp"
#include "solver/search/local/moves.hpp"

namespace skd {
namespace {

std::vector<Section<LocalSearchSettings>::Row> local_search_rows() {
    using S = LocalSearchSettings;
    const Conditions descends{{"mutation", {"local-search"}}};
    std::vector<Section<S>::Row> rows{
        {&S::strategy,
         {"strategy", "S", Choice{{"first-best", "best"}}, "first-best",
          "a descent makes the best move of the first customer that has an improving one (first-best), or of "
          "all customers (best)",
          untuned, descends}},
        {&S::metric,
         {"metric", "d", Choice{{"d1", "d2", "d3"}}, "d2",
          "a customer's neighbours are nearest by distance (d1), by distance and waiting under the descent's "
          "weights (d2), or under equal weights (d3)",
          untuned, descends}},
        {&S::granularity,
         {"granularity", "delta", Count{1, max_customers, customer_count}, "50%",
          "neighbours of each customer with which a descent tries moves", TuningRange{10, 100}, descends}}};
    for (int index = thesis_move_kinds; index < move_kind_count; ++index) {
        const auto store = [index](S& settings, double on) {
            settings.extra_moves |= on != 0 ? move_bit(index) : 0;
        };
        with_move_kind(index, [&]<class Kind>(Kind /*kind*/) {
            if constexpr (requires { Kind::name; })
                rows.emplace_back(store, Parameter{Kind::name, "", Choice{{"off", "on"}}, "off", Kind::help});
        });
    }
    return rows;
}

double default_groups_fed(const Instance& /*instance*/, const ParameterValues& values) {
    return values.at("learning") == static_cast<int>(Learning::kd1) ? values.at("neighbourhood") : 1;
}

double default_pattern_size(const Instance& instance, const ParameterValues& /*values*/) {
    return usual_pattern_size(instance);
}

const Conditions builds_a_front{{"start", {"initial-front"}}};
const Conditions learns{{"learning", {"skd", "kd1"}}};

}  // namespace

const Section<StartSettings> start_section{
    "Starting solutions",
    {{&StartSettings::method,
      {"start", "", Choice{{"random", "initial-front"}}, "random",
       "begin with random solutions, or with a front built by descents; a warm start replaces both"}},
     {&StartSettings::weight_vectors,
      {"start-weights", "", Count{1, largest_set}, "12",
       "weight vectors under which the initial front is built", untuned, builds_a_front}},
     {&StartSettings::rounds,
      {"start-rounds", "", Count{0, 1000}, "20", "descents that improve the initial front, per weight vector",
       untuned, builds_a_front}}}};

const Section<LocalSearchSettings> local_search_section{"Local search", local_search_rows()};

const Section<LearningSettings> learning_section{
    "Knowledge discovery",
    {{&LearningSettings::scheme,
      {"learning", "", untuned_choice({"none", "skd", "kd1"}), "skd",
       "when patterns, which are sequences of customers, are learned from solutions: never, after each "
       "iteration (skd), or after each solution (kd1)"}},
     {&LearningSettings::learning_set,
      {"learning-set", "", Choice{{"non-dominated", "all", "local-optima"}}, "non-dominated",
       "which of an iteration's solutions patterns are learned from", untuned, learns}},
     {&LearningSettings::extraction_rate,
      {"extraction-rate", "p_ext", unit_interval, "1",
       "probability that the patterns of a solution in the learning set are extracted", any_probability,
       learns}},
     {&LearningSettings::injection_rate,
      {"injection-rate", "p_inj", unit_interval, "1",
       "probability that learned patterns are injected into a solution", any_probability, learns}},
     {&LearningSettings::groups,
      {"groups", "k_G", Count{1, largest_set, "subproblems"}, "20",
       "knowledge groups, each of which holds the patterns of one part of the front", TuningRange{1, 40},
       learns}},
     {&LearningSettings::grouping,
      {"grouping", "", untuned_choice({"weights", "extremes"}), "weights",
       "knowledge groups belong to weight vectors (WG), or are spread between the ends of the front (EG)",
       untuned, learns}},
     {&LearningSettings::groups_fed,
      {"groups-fed", "d_e", Count{1, largest_set, "groups"}, automatic,
       "nearest knowledge groups that receive a solution's patterns; auto is the value of neighbourhood for "
       "kd1, else "
       "1",
       TuningRange{1, 10}, learns, default_groups_fed}},
     {&LearningSettings::groups_drawn_from,
      {"groups-drawn-from", "d_i", Count{1, largest_set, "groups"}, "1",
       "nearest knowledge groups of which one, at random, gives the patterns to inject",
       TuningRange{1, 40, log_scale}, learns}},
     {&LearningSettings::seeding,
      {"seeding", "", Choice{{"none", "start"}}, "none",
       "knowledge groups begin empty, or with the patterns of the starting front", untuned, learns}}}};

const Section<PatternSettings> pattern_section{
    "Patterns",
    {{&PatternSettings::longest,
      {"pattern-size", "s_p", Count{shortest_pattern, longest_pattern}, automatic,
       "customers in the longest pattern; auto is 8 if a route has room for 25 customers, else 5",
       TuningRange{2, 10}, learns, default_pattern_size}},
     {&PatternSettings::min_count,
      {"min-count", "l_f", Count{1, 1'000'000}, "2",
       "score that a pattern needs to be injected; each solution that has it adds 1", TuningRange{1, 5},
       learns}},
     {&PatternSettings::tried,
      {"patterns-tried", "N_i", Count{1, 1'000'000, customer_count}, "100",
       "patterns that are tried in each injection into a solution", TuningRange{10, 200}, learns}},
     {&PatternSettings::candidates,
      {"candidates", "N_f", Count{1, 1'000'000, "patterns-tried"}, "250",
       "highest-scoring patterns of each size, among which an injection draws",
       TuningRange{50, 1000, log_scale}, learns}},
     {&PatternSettings::decay,
      {"decay", "", Real{0, 0.9}, "0", "share of a pattern's score that is lost in each iteration",
       TuningRange{0, 0.2}, learns}},
     {&PatternSettings::reward,
      {"reward", "", Real{0, 1000}, "0", "score that a pattern gains when its injection improves a solution",
       TuningRange{0, 5}, learns}}}};

const InputFile learn_from_input{
    "learn-from", "begin with the patterns of an earlier result's solutions in the knowledge groups",
    [](const Path& path) { return std::any(read_earlier_result(path)); }, learns, true};

LearningSettings learning_settings(const Search& search) {
    LearningSettings settings = search.settings(learning_section);
    settings.patterns = search.settings(pattern_section);
    return settings;
}

int usual_pattern_size(const Instance& instance) { return has_room_for_long_routes(instance) ? 8 : 5; }

bool has_room_for_long_routes(const Instance& instance) {
    constexpr double long_route = 25;
    Load demand;
    Duration service;
    for (const Node customer : instance.customer_list()) {
        demand += instance.site(customer).demand;
        service += instance.site(customer).service;
    }
    const Duration day =
        std::min(instance.site(depot).due - instance.site(depot).ready, instance.fleet().max_route_time);
    const auto has_room = [&](auto limit, auto total) {
        return limit.real() * instance.customers() >= long_route * total.real();
    };
    return has_room(instance.fleet().capacity, demand) && has_room(day, service);
}

}  // namespace skd
