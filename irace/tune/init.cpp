#include <boost/filesystem/operations.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "irace/runner/cost.hpp"
#include "irace/tune/commands.hpp"
#include "irace/tune/irace_files.hpp"
#include "irace/tune/references.hpp"
#include "irace/tune/thesis_spaces.hpp"
#include "irace/tune/tuning.hpp"
#include "irace/tune/workers.hpp"
#include "solver/cli/instance_flags.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/io/duration_text.hpp"
#include "solver/io/front_file.hpp"
#include "solver/io/output_file.hpp"
#include "solver/io/text.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

constexpr std::int64_t default_budget = 2000;

/// All that goes into a folder, checked before any of it is written.
struct Blueprint {
    Configuration base;
    TuningCost cost;
    std::vector<TuningInstance> instances;
    Space space;
    RaceBudget budget;
    std::vector<Front> references;  // empty for an instance that has none
};

std::vector<std::string_view> space_names() {
    std::vector<std::string_view> names;
    for (const ThesisSpace& space : thesis_spaces()) names.push_back(space.name);
    names.insert(names.end(), {"all", "none"});
    return names;
}

Syntax init_syntax() {
    Syntax syntax{"skd-tune init DIR [flags]",
                  "Writes a folder that irace runs as it is. A parameter that is given as a flag or in "
                  "--config is fixed.\n"
                  "--time-limit (default 1) and --iterations are those of one run, and --seed is irace's.",
                  {{"Tuning",
                    {{"budget", "RUNS",
                      fmt::format("runs that irace may make (default {}, or the thesis's)", default_budget)},
                     {"space", "NAME",
                      fmt::format("what varies: {}. The default is all, the algorithm's every parameter",
                                  fmt::join(space_names(), ", "))},
                     {"vary", "NAME[=VALUES]",
                      "add or narrow a parameter: a,b,c or LOW..HIGH or LOW..HIGH:log", "", true},
                     {"references", "DIR",
                      "take each instance's reference front from there, rather than search for one"},
                     jobs_flag()}},
                   instance_set_flags(),
                   cost_flags()},
                  1,
                  1};
    std::vector<FlagGroup> groups = run_flags();
    std::erase_if(groups.front().flags,
                  [](const Flag& flag) { return flag.name != "preset" && flag.name != "config"; });
    syntax.groups.insert(syntax.groups.end(), groups.begin(), groups.end());
    return syntax;
}

const ThesisSpace* chosen_thesis_space(const CommandLine& line) {
    const auto index = line.choice("space", space_names());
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

Space chosen_space(const CommandLine& line, const Configuration& base, const Instance& sample) {
    SpaceRequest request;
    if (const ThesisSpace* const thesis = chosen_thesis_space(line)) {
        request = thesis->request(sample.customers());
    } else if (!same_letters(trimmed(line.text("space").value_or("")), "none")) {
        request = tunable_parameters();
    }
    for (const auto& [name, value] : base.values()) request.erase(name);
    SpaceRequest varied;
    for (const std::string& text : line.all("vary")) {
        const auto [entry, fresh] = varied.insert(parse_request(text));
        if (!fresh) fail(ExitCode::usage, "--vary {} is given twice", entry->first);
        request[entry->first] = entry->second;
    }

    Space space = make_space(request, base, sample);
    for (const auto& [name, values] : varied) {
        if (find_dimension(space, name) != nullptr) continue;
        fail(ExitCode::usage, "{} is not used by this algorithm; see --preset", name);
    }
    if (std::none_of(space.begin(), space.end(), std::mem_fn(&Dimension::varies))) {
        fail(ExitCode::usage, "no parameter is left to tune; add one with --vary, or see --preset");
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
        if (longest_limit == Seconds{}) fail(ExitCode::usage, "--cost time-to-target needs --time-limit");
        budget.capped_run = longest_limit;
    }
    if (const auto fewest = budget.fewest_runs(blueprint.space); budget.runs < fewest) {
        fail(ExitCode::usage,
             "irace cannot race these parameters in {} runs; pass --budget {} or more, or fix some",
             budget.runs, fewest);
    }
    return budget;
}

/// Also shows that every instance can be read.
Seconds longest_time_limit(const Blueprint& blueprint, const InstanceOptions& options) {
    double longest = 0;
    for (const TuningInstance& instance : blueprint.instances) {
        longest = std::max(longest, blueprint.base.resolve(instance.read(options)).settings.run.time_limit);
    }
    return Seconds(longest);
}

void announce(const Blueprint& blueprint, Seconds one_run, int workers) {
    const auto count = [&](bool TuningInstance::* role) {
        return std::count_if(blueprint.instances.begin(), blueprint.instances.end(), std::mem_fn(role));
    };
    std::vector<std::string_view> names;
    for (const Dimension& dimension : blueprint.space) {
        if (dimension.varies()) names.push_back(dimension.parameter->name);
    }
    // A race keeps only so many configurations alive, and each of its steps waits for them all.
    constexpr int steps_per_iteration = 10;
    constexpr Seconds cost_of_a_call{0.01};
    const int iterations = blueprint.budget.iterations_for(blueprint.space);
    const auto width =
        std::clamp<std::int64_t>(blueprint.budget.runs / iterations / steps_per_iteration, 1, workers);
    const Seconds race = (one_run + cost_of_a_call) * blueprint.budget.runs;
    const Seconds tests = (one_run + cost_of_a_call) * (iterations + 1) * count(&TuningInstance::tests);
    fmt::print("Tuning {} for {}: {}.\n", blueprint.base.preset().value_or("the default algorithm"),
               blueprint.cost.name(), fmt::join(names, ", "));
    fmt::print("{} runs of {:.2g} s on {} training instances, then tests on {}.\n", blueprint.budget.runs,
               one_run.count(), count(&TuningInstance::trains), count(&TuningInstance::tests));
    fmt::print("That will take about {} with {} at a time ({} in all).\n",
               in_words(race / width + tests / workers), workers, in_words(race + tests));
    static_cast<void>(std::fflush(stdout));
}

void find_references(Blueprint& blueprint, const CommandLine& line) {
    blueprint.references.resize(blueprint.instances.size());
    if (blueprint.cost.kind == TuningCost::Kind::distance) return;
    const auto folder = line.text("references");
    const auto find = [&](std::size_t index) {
        const TuningInstance& instance = blueprint.instances[index];
        Front& front = blueprint.references[index];
        front = folder ? given_reference(*folder, instance)
                       : search_reference(instance.read(instance_options(line)), blueprint.base);
        if (front.empty() && blueprint.cost.kind == TuningCost::Kind::time_to_target) {
            fail(ExitCode::no_solution,
                 "found no solution of {} to aim at; raise --time-limit or pass --references",
                 instance.source.string());
        }
    };
    work_with_progress(blueprint.instances.size(), simultaneous_runs(line, blueprint.base),
                       "reference fronts", find);
}

void write_instances(const Blueprint& blueprint, const Path& folder) {
    for (const char* const name : {"instances", "references", "journal"}) make_folder(folder / name);
    std::string training;
    std::string testing;
    for (std::size_t index = 0; index < blueprint.instances.size(); ++index) {
        const TuningInstance& instance = blueprint.instances[index];
        instance.write_into(folder / "instances");
        std::string entry = "instances/" + instance.name;
        if (const Front& front = blueprint.references[index]; !front.empty()) {
            const std::string file = fmt::format("references/{}.front", instance.name);
            write_file(folder / file, front_text(front));
            entry += " --reference " + file;
        }
        if (instance.trains) training += entry + '\n';
        if (instance.tests) testing += entry + '\n';
    }
    write_file(folder / "train.txt", training);
    write_file(folder / "test.txt", testing);
}

void write_runner(const TuningCost& cost, const CommandLine& line, const Path& path) {
    Arguments flags{"--cost", std::string(cost.name())};
    if (cost.kind == TuningCost::Kind::time_to_target) flags.emplace_back("--print-time");
    std::vector<Flag> passed = instance_flags().flags;
    passed.push_back({"target-gap"});
    for (const Flag& flag : passed) {
        for (const std::string& value : line.all(flag.name)) {
            flags.push_back(fmt::format("--{}={}", flag.name,
                                        flag.value_name == "FILE" ? absolute(Path(value)).string() : value));
        }
    }
    write_file(path, fmt::format(R"(#!/bin/sh
# irace calls this in the tuning's folder. SKD_TARGET_RUNNER overrides where the program is.
program={}
exec "${{SKD_TARGET_RUNNER:-$program}}" "$@" --config base.yaml --journal journal {}
)",
                                 shell_quoted(target_runner().string()), shell_line(flags)));
    permissions(path, boost::filesystem::add_perms | boost::filesystem::perms(0111));
}

}  // namespace

void init_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(init_syntax(), arguments);
    if (!line) return;
    const Path folder = line->operands().front();
    boost::system::error_code ignored;
    if (exists(folder, ignored) && !boost::filesystem::is_empty(folder, ignored)) {
        fail(ExitCode::cannot_write, "{} exists and is not empty; choose a new folder", folder.string());
    }

    Blueprint blueprint{base_configuration(*line)};
    blueprint.cost = tuning_cost(*line, blueprint.base);
    if (line->has("references") && blueprint.cost.kind == TuningCost::Kind::distance) {
        fail(ExitCode::usage, "--references has no effect when the cost is the distance; leave it out");
    }
    blueprint.instances = chosen_instances(*line);
    const Seconds limit = longest_time_limit(blueprint, instance_options(*line));
    const Instance sample = blueprint.instances.front().read(instance_options(*line));
    blueprint.space = chosen_space(*line, blueprint.base, sample);
    blueprint.budget = chosen_budget(*line, blueprint, limit);
    make_folder(folder);
    require_writable(folder / "scenario.txt");

    const RunSettings settings = blueprint.base.resolve(sample).settings.run;
    announce(blueprint, settings.iterations > 0 ? run(sample, blueprint.base).record.time : limit,
             simultaneous_runs(*line, blueprint.base));
    find_references(blueprint, *line);

    write_instances(blueprint, folder);
    write_runner(blueprint.cost, *line, folder / "target-runner");
    write_file(folder / "base.yaml", config_text(blueprint.base, {"seed"}));
    write_file(folder / "parameters.txt", parameters_text(blueprint.space));
    write_file(folder / "configurations.txt",
               configurations_text(blueprint.space, nearest_point(blueprint.space, blueprint.base, sample)));
    write_file(folder / "scenario.txt", scenario_text(blueprint.space, blueprint.budget, settings.seed));
    Tuning::mark(folder);
    fmt::print("Next: skd-tune run {}\n", shell_quoted(folder.string()));
}

}  // namespace skd
