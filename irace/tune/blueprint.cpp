#include "irace/tune/blueprint.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "irace/tune/survey.hpp"
#include "irace/tune/thesis_spaces.hpp"
#include "irace/tune/workers.hpp"
#include "solver/api/solve.hpp"
#include "solver/cli/instance_flags.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

constexpr std::int64_t default_budget = 2000;

std::vector<std::string_view> space_names() {
    std::vector<std::string_view> names;
    for (const ThesisSpace& space : thesis_spaces()) names.push_back(space.name);
    names.insert(names.end(), {"all", "none"});
    return names;
}

const ThesisSpace* chosen_thesis_space(const CommandLine& line) {
    const auto index = line.choice("space");
    return index && *index < std::ssize(thesis_spaces()) ? &thesis_spaces()[*index] : nullptr;
}

Configuration base_configuration(const CommandLine& line) {
    Configuration base = configuration_from(line);
    const auto is_set = [&](std::string_view name) { return base.values().contains(name); };
    if (const ThesisSpace* const space = chosen_thesis_space(line);
        space != nullptr && !base.preset() && !is_set("algorithm")) {
        base.set("preset", space->preset);
    }
    if (!is_set("time-limit") && !is_set("iterations")) base.set("time-limit", "1");
    return base;
}

SpaceRequest varied_parameters(const CommandLine& line) {
    SpaceRequest varied;
    for (const std::string& text : line.all("vary")) {
        const auto [entry, fresh] = varied.insert(parse_request(text));
        if (!fresh) fail(Fault::bad_setting, "--vary {} is given twice", entry->first);
    }
    return varied;
}

/// That of the base, which the elites are tested against, and those that race.
Levels algorithms_to_run(const Configuration& base, const SpaceRequest& varied) {
    const Parameter& parameter = parameter_table().find("algorithm");
    Levels algorithms;
    if (const auto asked = varied.find(parameter.name); asked != varied.end()) {
        algorithms = std::get<Levels>(parse_values(parameter, asked->second));
    }
    if (std::count(algorithms.begin(), algorithms.end(), base.value(parameter)) == 0) {
        algorithms.emplace_back(base.value(parameter));
    }
    return algorithms;
}

/// A bare `--vary algorithm` means those that take the instances. Any other that refuses one is an error.
void settle_algorithms(SpaceRequest& varied, const Configuration& base, const InstanceSurvey& survey) {
    const Parameter& parameter = parameter_table().find("algorithm");
    const bool all = varied.contains(parameter.name) && varied[parameter.name].empty();
    Levels able = algorithms_to_run(base, varied);
    for (const auto& [algorithm, refusal] : survey.refusals) {
        if (!all || algorithm == base.value(parameter)) throw Error(refusal);
        fmt::print("{} is left out. {}\n", algorithm, refusal.what());
        std::erase(able, algorithm);
    }
    if (all) varied[parameter.name] = fmt::format("{}", fmt::join(able, ","));
}

Space chosen_space(const CommandLine& line, const SpaceRequest& varied, const Configuration& base,
                   const Instance& sample) {
    SpaceRequest request;
    if (const ThesisSpace* const thesis = chosen_thesis_space(line)) {
        request = thesis->request(sample.customers());
    } else if (!same_letters(trimmed(line.text("space").value_or("")), "none")) {
        request = tunable_parameters();
    }
    for (const auto& [name, value] : base.values()) request.erase(name);
    for (const auto& [name, values] : varied) request[name] = values;

    Space space = make_space(request, base, sample);
    for (const auto& [name, values] : varied) {
        if (find_dimension(space, name) != nullptr) continue;
        fail(Fault::bad_setting, "{} is not used by this algorithm; see --preset", name);
    }
    if (std::none_of(space.begin(), space.end(), std::mem_fn(&Dimension::varies))) {
        fail(Fault::bad_setting, "no parameter is left to tune; add one with --vary, or see --preset");
    }
    return space;
}

RaceBudget chosen_budget(const CommandLine& line, const Blueprint& blueprint, Seconds longest_limit) {
    RaceBudget budget{default_budget};
    if (const auto runs = line.integer("budget", 1, 100'000'000)) {
        budget.runs = *runs;
    } else if (const ThesisSpace* const thesis = chosen_thesis_space(line)) {
        budget = {thesis->budget, thesis_iterations};
    }
    if (blueprint.cost.kind == TuningCost::Kind::time_to_target) {
        if (longest_limit == Seconds{}) fail(Fault::bad_setting, "--cost time-to-target needs --time-limit");
        budget.capped_run = longest_limit;
    }
    if (const auto fewest = budget.fewest_runs(blueprint.space); budget.runs < fewest) {
        fail(Fault::bad_setting,
             "irace cannot race these parameters in {} runs; pass --budget {} or more, or fix some",
             budget.runs, fewest);
    }
    return budget;
}

Seconds time_of_a_run(const Instance& sample, const Configuration& base, const CommandLine& line) {
    ProgressBar bar;
    RunOptions options = run_options(line);
    options.report = [&](const TracePoint& /*point*/, double share) { bar.show(share, "timing one run"); };
    return solve(sample, base, options).record.time;
}

}  // namespace

FlagGroup race_flags() {
    return {
        "Tuning",
        {{"budget", "RUNS",
          fmt::format("runs that irace may make (default {}, or the thesis's)", default_budget)},
         choice_flag("space", space_names(), "what varies (default: all, the algorithm's every parameter)"),
         {"vary", "NAME[=VALUES]", "add or narrow a parameter: a,b,c or LOW..HIGH or LOW..HIGH:log", "",
          true},
         {"references", "DIR", "take each instance's reference front from there, rather than search for one"},
         jobs_flag()}};
}

Blueprint draw_blueprint(const CommandLine& line) {
    Blueprint blueprint{base_configuration(line)};
    const Configuration& base = blueprint.base;
    blueprint.cost = tuning_cost(line, blueprint.base);
    if (line.has("references") && blueprint.cost.kind == TuningCost::Kind::distance) {
        fail(Fault::bad_setting, "--references has no effect when the cost is the distance; leave it out");
    }
    SpaceRequest varied = varied_parameters(line);
    auto& instances = blueprint.instances = chosen_instances(line);
    const InstanceSurvey survey = survey_instances(instances, base, algorithms_to_run(base, varied), line);
    settle_algorithms(varied, base, survey);
    keep_tests_unseen(instances);

    const Instance sample =
        std::find_if(instances.begin(), instances.end(), std::mem_fn(&TuningInstance::trains))
            ->read(instance_options(line));
    blueprint.space = chosen_space(line, varied, base, sample);
    blueprint.first_configuration = nearest_point(blueprint.space, base, sample);
    blueprint.budget = chosen_budget(line, blueprint, survey.longest_time_limit);
    const RunSettings settings = run_settings(sample, base);
    blueprint.seed = settings.seed;
    blueprint.one_run =
        settings.iterations > 0 ? time_of_a_run(sample, base, line) : survey.longest_time_limit;
    return blueprint;
}

}  // namespace skd
