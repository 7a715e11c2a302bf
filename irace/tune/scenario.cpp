#include "irace/tune/scenario.hpp"

#include <bit>
#include <mutex>

#include <boost/filesystem/directory.hpp>
#include <fmt/ranges.h>

#include "irace/tune/thesis_spaces.hpp"
#include "irace/tune/tuning.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

constexpr std::int64_t default_budget = 2000;
/// How many times the budget of one run goes into a reference front.
constexpr int reference_effort = 2;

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
    const ThesisSpace* const thesis = chosen_thesis_space(line);
    if (thesis != nullptr && !base.preset() && !is_set("algorithm")) base.set("preset", thesis->preset);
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

/// The algorithms that race, and that of the base, which the elites are tested against.
Levels algorithms_to_run(const Configuration& base, const SpaceRequest& varied) {
    const Parameter& parameter = parameter_table().find("algorithm");
    Levels algorithms;
    if (const auto asked = varied.find(parameter.name); asked != varied.end())
        algorithms = std::get<Levels>(parse_values(parameter, asked->second));
    if (std::ranges::count(algorithms, base.value(parameter)) == 0)
        algorithms.emplace_back(base.value(parameter));
    return algorithms;
}

/// Reads every instance, notes its hash and its time limit, and gives the reason of each algorithm that
/// refuses one.
std::map<std::string, Error> check_instances(Scenario& scenario, const Levels& algorithms,
                                             const CommandLine& line) {
    const Inputs inputs = run_options(line).inputs;
    std::map<std::string, Error> refusals;
    std::mutex mutex;
    const auto check = [&](std::size_t index) {
        ScenarioInstance& listed = scenario.instances[index];
        const Instance instance = listed.read(instance_options(line));
        listed.hash = record_of(instance).hash;
        Configuration configuration = scenario.base;
        for (const std::string& algorithm : algorithms) {
            configuration.set("algorithm", algorithm);
            const Verdict verdict = accepts(instance, configuration, inputs);
            const std::scoped_lock lock(mutex);
            if (!verdict) refusals.try_emplace(algorithm, verdict.refusal->at(listed.source.string()));
        }
        const Seconds limit(run_settings(instance, scenario.base).time_limit);
        const std::scoped_lock lock(mutex);
        scenario.one_run = std::max(scenario.one_run, limit);
    };
    work_with_progress(scenario.instances.size(), simultaneous_runs(line, scenario.base),
                       "checking instances", check);
    return refusals;
}

/// A bare `--vary algorithm` means those that take the instances. Any other that refuses one is an error.
void settle_algorithms(Scenario& scenario, SpaceRequest& varied, const CommandLine& line) {
    const bool all = varied.contains("algorithm") && varied["algorithm"].empty();
    Levels algorithms = algorithms_to_run(scenario.base, varied);
    for (const auto& [algorithm, refusal] : check_instances(scenario, algorithms, line)) {
        if (!all || algorithm == scenario.base.value("algorithm")) throw Error(refusal);
        fmt::print("{} is left out. {}\n", algorithm, refusal.what());
        std::erase(algorithms, algorithm);
    }
    if (all) varied["algorithm"] = fmt::format("{}", fmt::join(algorithms, ","));
}

ParameterSpace chosen_space(const CommandLine& line, const SpaceRequest& varied, const Configuration& base,
                            const Instance& instance) {
    SpaceRequest request;
    if (const ThesisSpace* const thesis = chosen_thesis_space(line)) {
        request = thesis->request(instance.customers());
    } else if (!same_letters(trimmed(line.text("space").value_or("")), "none")) {
        request = tunable_parameters();
    }
    for (const auto& [name, value] : base.values()) request.erase(name);
    for (const auto& [name, values] : varied) request[name] = values;

    ParameterSpace space = make_space(request, base, instance);
    for (const auto& [name, values] : varied) {
        if (find_dimension(space, name) != nullptr) continue;
        fail(Fault::bad_setting, "{} is not used by this algorithm; see --preset", name);
    }
    if (std::ranges::none_of(space, &Dimension::varies))
        fail(Fault::bad_setting, "no parameter is left to tune; add one with --vary, or see --preset");
    return space;
}

RaceBudget chosen_budget(const CommandLine& line, const Scenario& scenario) {
    RaceBudget budget{default_budget};
    if (const auto runs = line.integer("budget", 1, 100'000'000)) {
        budget.runs = *runs;
    } else if (const ThesisSpace* const thesis = chosen_thesis_space(line)) {
        budget = {thesis->budget, thesis_iterations};
    }
    if (scenario.cost.kind == TuningCost::Kind::time_to_target) {
        if (scenario.one_run == Seconds{})
            fail(Fault::bad_setting, "--cost time-to-target needs --time-limit");
        budget.capped_run = scenario.one_run;
    }
    if (const auto fewest = budget.fewest_runs(scenario.space); budget.runs < fewest) {
        fail(Fault::bad_setting,
             "irace cannot race these parameters in {} runs; pass --budget {} or more, or fix some",
             budget.runs, fewest);
    }
    return budget;
}

Seconds time_of_a_run(const Instance& instance, const Configuration& base, const CommandLine& line) {
    ProgressBar bar;
    RunOptions options = run_options(line);
    options.report = [&](const TracePoint& /*point*/, double share) { bar.show(share, "timing one run"); };
    return solve(instance, base, options).record.time;
}

/// irace's default for both the number of iterations and that of elites.
int two_plus_log2_of_size(const ParameterSpace& space) {
    const auto size = std::ranges::count_if(space, &Dimension::varies);
    return 1 + static_cast<int>(std::bit_width(static_cast<std::size_t>(size)));
}

/// Empty if the default algorithm finds no solution.
Front search_reference(const Instance& instance, const Configuration& base) {
    const RunSettings budget = run_settings(instance, base);
    Configuration configuration{parameter_table()};
    for (const std::string_view name : {"objective", "threads"}) configuration.set(name, base.value(name));
    configuration.set("iterations", std::to_string(reference_effort * budget.iterations));
    if (budget.time_limit > 0)
        configuration.set("time-limit", fmt::format("{}", reference_effort * budget.time_limit));
    Front front;
    for (const Solution& solution : solve(instance, configuration).solutions)
        front.push_back(in_units(solution.objectives(), instance.conventions()));
    return front;
}

/// The front that is named like the instance: R101.txt.front as a tuning writes it, or else R101.EXTENSION.
Path reference_file(const ScenarioInstance& instance, const std::multimap<std::string, Path>& files_by_stem,
                    std::string_view folder) {
    const std::string stem =
        files_by_stem.contains(instance.name) ? instance.name : instance.source.stem().string();
    if (const std::size_t found = files_by_stem.count(stem); found != 1)
        fail(Fault::bad_input, "expected one front named {}.* in {}, found {}", stem, folder, found);
    return files_by_stem.find(stem)->second;
}

}  // namespace

int RaceBudget::iterations_for(const ParameterSpace& space) const {
    return iterations.value_or(two_plus_log2_of_size(space));
}

std::int64_t RaceBudget::fewest_runs(const ParameterSpace& space) const {
    constexpr int runs_before_first_test = 5;
    const std::int64_t rounds = iterations_for(space);
    const std::int64_t instances = runs_before_first_test + rounds + (rounds > 5 ? 1 : 0);
    const int configurations = two_plus_log2_of_size(space) + 1;
    const std::int64_t fewest = configurations * rounds * instances;
    // irace 4 lowers the bound unless a twentieth of the time pays for ten full runs.
    return capped_run ? std::max<std::int64_t>(fewest, 200) : fewest;
}

FlagGroup scenario_flags() {
    return {
        "Tuning",
        {{"budget", "RUNS",
          fmt::format("how many runs irace may make (default {}, or the thesis's number with a --space "
                      "of the thesis)",
                      default_budget)},
         choice_flag("space", space_names(),
                     fmt::format("which parameters vary: those of a section or table of the thesis, all of "
                                 "the algorithm's, or none but those of --vary (one of {}; default: all)",
                                 fmt::join(space_names(), ", "))),
         {"vary", "NAME[=VALUES]",
          "vary this parameter over a,b,c or LOW..HIGH or LOW..HIGH:log, where HIGH may name another "
          "parameter (default: over its usual values)",
          "", true},
         {"references", "DIR",
          "a folder with a reference front for each instance, named like it (default: find each front by "
          "a run of the default algorithm)"},
         jobs_flag()}};
}

Scenario scenario_from(const CommandLine& line) {
    Scenario scenario{base_configuration(line)};
    const Configuration& base = scenario.base;
    scenario.cost = tuning_cost(line, scenario.base);
    if (line.has("references") && scenario.cost.kind == TuningCost::Kind::distance)
        fail(Fault::bad_setting, "--references has no effect when the cost is the distance; leave it out");
    SpaceRequest varied = varied_parameters(line);
    scenario.instances = chosen_instances(line);
    settle_algorithms(scenario, varied, line);
    keep_tests_unseen(scenario.instances);

    const auto first_to_train = std::ranges::find_if(scenario.instances, &ScenarioInstance::trains);
    const Instance instance = first_to_train->read(instance_options(line));
    scenario.space = chosen_space(line, varied, base, instance);
    scenario.first_configuration = nearest_configuration(scenario.space, base, instance);
    scenario.budget = chosen_budget(line, scenario);
    const RunSettings run = run_settings(instance, base);
    scenario.seed = run.seed;
    if (run.iterations > 0) scenario.one_run = time_of_a_run(instance, base, line);
    return scenario;
}

void add_reference_fronts(Scenario& scenario, const CommandLine& line) {
    if (scenario.cost.kind == TuningCost::Kind::distance) return;
    const auto folder = line.text("references");
    std::multimap<std::string, Path> files_by_stem;
    boost::system::error_code ignored;
    for (const auto& entry : boost::filesystem::directory_iterator(folder.value_or(""), ignored))
        files_by_stem.emplace(entry.path().stem().string(), entry.path());
    const auto add = [&](std::size_t index) {
        ScenarioInstance& listed = scenario.instances[index];
        const Instance instance = listed.read(instance_options(line));
        listed.reference = folder ? read_front(reference_file(listed, files_by_stem, *folder), instance)
                                  : search_reference(instance, scenario.base);
        if (listed.reference.empty() && scenario.cost.kind == TuningCost::Kind::time_to_target) {
            fail(Fault::no_solution,
                 "found no solution of {} to aim at; raise --time-limit or pass --references",
                 listed.source.string());
        }
    };
    work_with_progress(scenario.instances.size(), simultaneous_runs(line, scenario.base), "reference fronts",
                       add);
}

}  // namespace skd
