#include <cmath>

#include <boost/filesystem/operations.hpp>
#include <fmt/ranges.h>

#include "irace/tune/commands.hpp"
#include "irace/tune/scenario_files.hpp"
#include "irace/tune/tuning.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// Whether a flag of a run names a file that belongs to one instance, which a tuning cannot take.
bool is_for_one_instance(const Flag& flag) {
    return flag.name == "reference" || flag.name == "output" || flag.value_name == "RESULT";
}

Syntax init_syntax() {
    Syntax syntax{
        "skd-tune init DIR [flags]",
        "Writes a tuning into the new folder DIR, which `skd-tune run` or irace itself can then run.\n"
        "A parameter that is given as a flag or in --config is fixed, and the others vary.",
        {scenario_flags(), instance_set_flags(), cost_flags()},
        1,
        1};
    const std::map<std::string, std::string> own_help{
        {"seed", "the seed of irace, from which it draws every run's (default 1)"},
        {"time-limit", "the seconds of each run (default 1, or no limit if --iterations is given)"},
        {"iterations", "the iterations of each run (default: no limit)"}};
    for (FlagGroup& group : run_flags()) {
        std::erase_if(group.flags, is_for_one_instance);
        for (Flag& flag : group.flags) {
            if (own_help.contains(flag.name)) flag.help = own_help.at(flag.name);
        }
        syntax.groups.push_back(std::move(group));
    }
    return syntax;
}

std::string subject_of(const Configuration& base) {
    const auto algorithm = base.values().find("algorithm");
    return base.preset().value_or(algorithm != base.values().end() ? algorithm->second
                                                                   : "the default algorithm");
}

/// Says what will be tuned, and how long that will take.
void announce(const Scenario& scenario, int workers) {
    const auto training = std::ranges::count_if(scenario.instances, &ScenarioInstance::trains);
    const auto testing = std::ranges::count_if(scenario.instances, &ScenarioInstance::tests);
    std::vector<std::string_view> names;
    for (const Dimension& dimension : scenario.space) {
        if (dimension.varies()) names.push_back(dimension.parameter->name);
    }
    // A race keeps only so many configurations alive, and each of its steps waits for them all.
    constexpr int steps_per_iteration = 10;
    constexpr Seconds cost_of_a_call{0.01};
    const Seconds call = scenario.one_run + cost_of_a_call;
    const int iterations = scenario.budget.iterations_for(scenario.space);
    const auto busy_workers =
        std::clamp<std::int64_t>(scenario.budget.runs / iterations / steps_per_iteration, 1, workers);
    const Seconds race = call * scenario.budget.runs;
    // There are about as many elites as iterations, and the defaults are tested too.
    const Seconds tests = call * (iterations + 1) * testing;
    const double milliseconds = std::max(1.0, std::round(scenario.one_run.count() * 1000));
    fmt::print("Tuning {} for {}: {}.\n", subject_of(scenario.base), scenario.cost.name(),
               fmt::join(names, ", "));
    fmt::print("{} runs of {:g} s on {}, then tests on {}.\n", scenario.budget.runs, milliseconds / 1000,
               counted(training, "training instance"), testing);
    fmt::print("That will take about {} with {} at a time ({} in all).\n",
               in_words(race / busy_workers + tests / workers), workers, in_words(race + tests));
    static_cast<void>(std::fflush(stdout));
}

}  // namespace

void init_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(init_syntax(), arguments);
    if (!line) return;
    const Path folder = line->operands().front();
    boost::system::error_code ignored;
    if (exists(folder, ignored) && !boost::filesystem::is_empty(folder, ignored)) {
        fail(Fault::cannot_write, "{} exists and is not empty; choose a new folder", folder.string());
    }

    Scenario scenario = scenario_from(*line);
    make_folder(folder);
    require_writable(folder / "scenario.txt");
    announce(scenario, simultaneous_runs(*line, scenario.base));
    add_reference_fronts(scenario, *line);
    write_tuning(scenario, *line, folder);
    fmt::print("Next: skd-tune run {}\n", shell_quoted(folder.string()));
}

}  // namespace skd
