#include <algorithm>
#include <limits>

#include <boost/filesystem/operations.hpp>
#include <fmt/ranges.h>

#include "irace/runner/journal.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

Syntax runner_syntax() {
    Syntax syntax{
        "skd-target-runner CONFIG_ID INSTANCE_ID SEED INSTANCE [BOUND] [flags]",
        "The target runner that irace calls. It makes one run and prints its cost, lower being better.\n"
        "With a BOUND it stops within that many seconds, and prints the time after the cost. The two IDs are "
        "ignored.",
        {cost_flags(),
         {"irace",
          {{"print-time", "",
            "print the run's seconds after its cost, as irace's maxTime needs (default: only with a BOUND)"},
           {"journal", "DIR",
            "record each answer in this folder, and print a recorded answer instead of making its run again "
            "(default: record nothing)"}}}},
        4,
        std::numeric_limits<std::size_t>::max()};
    for (FlagGroup& group : run_flags()) syntax.groups.push_back(std::move(group));
    for (FlagGroup& group : syntax.groups) {
        const auto seed = std::ranges::find(group.flags, "seed", &Flag::name);
        if (seed != group.flags.end()) seed->help = "refused, because the run's seed is the third argument";
    }
    return syntax;
}

/// irace does not quote, so a path with spaces arrives in pieces.
std::pair<Path, std::optional<Seconds>> instance_and_bound(Arguments words) {
    const auto joined = [&] { return Path(fmt::format("{}", fmt::join(words, " "))); };
    const auto bound = parse_number(words.back());
    boost::system::error_code ignored;
    if (words.size() == 1 || !bound || exists(joined(), ignored)) return {joined(), std::nullopt};
    if (*bound <= 0)
        fail(Fault::bad_setting, "the bound must be a positive number of seconds, not {}", words.back());
    words.pop_back();
    return {joined(), Seconds(*bound)};
}

/// A race that names an algorithm may vary it. One that names none, and sets another's parameter, has
/// forgotten to, and would tune nothing but noise.
void require_parameters_of_algorithm(const Configuration& configuration, const CommandLine& line) {
    if (configuration.preset() || configuration.values().contains("algorithm")) return;
    for (const std::string_view name : configuration.ignored()) {
        const Conditions& conditions = parameter_table().find(name).conditions;
        const auto algorithms = std::ranges::find(conditions, "algorithm", &Condition::parameter);
        if (!line.has(std::string(name)) || algorithms == conditions.end() ||
            configuration.meets({*algorithms}))
            continue;
        fail(Fault::bad_setting, "the default algorithm does not use --{}; pass --preset or --algorithm",
             name);
    }
}

InputContents input_contents(const CommandLine& line) {
    Arguments flags{"reference", "warm-start"};
    for (const InputFile& file : input_files()) flags.emplace_back(file.name);
    InputContents contents;
    for (const std::string& flag : flags) {
        if (const auto path = line.text(flag)) contents[flag] = read_bytes(*path);
    }
    return contents;
}

/// From the journal if it is there, unless the run's result is asked for.
Answer answer_to(const Experiment& experiment, const Instance& instance, const CommandLine& line) {
    const auto output = line.text("output");
    std::optional<JournalEntry> entry;
    if (const auto folder = line.text("journal"))
        entry.emplace(*folder, instance, experiment, input_contents(line));
    if (entry && entry->recorded() && !output) return *entry->recorded();
    const auto [answer, result] = run_experiment(instance, experiment);
    if (output) write_result(*output, result);
    if (entry) entry->record(answer);
    return answer;
}

// Signals are left to kill it: the cost of a run that was cut short would mislead the race.
void run_target(const Arguments& arguments) {
    const Stopwatch since_start;
    const auto line = CommandLine::parse(runner_syntax(), arguments);
    if (!line) return;
    if (line->has("seed")) fail(Fault::bad_setting, "--seed cannot be used: the seed is the third argument");
    const Arguments& operands = line->operands();
    const auto [instance_file, bound] = instance_and_bound({operands.begin() + 3, operands.end()});

    Experiment experiment{.configuration = configuration_from(*line), .bound = bound};
    require_parameters_of_algorithm(experiment.configuration, *line);
    experiment.configuration.set("seed", operands[2]);
    experiment.cost = tuning_cost(*line, experiment.configuration);
    if (line->has("reference") && experiment.cost.kind == TuningCost::Kind::distance)
        fail(Fault::bad_setting, "--reference has no effect when the cost is the distance; leave it out");
    const Instance instance = read_instance(instance_file, instance_options(*line));
    experiment.options = run_options(*line, &instance);
    experiment.options.stopwatch = since_start;
    if (const auto output = line->text("output")) {
        require_safe_output(*line, *output, {instance_file.string()});
        require_writable(*output);
    }

    const Answer answer = answer_to(experiment, instance, *line);
    if (bound || line->has("print-time")) {
        fmt::print("{} {}\n", answer.cost, answer.time.count());
    } else {
        fmt::print("{}\n", answer.cost);
    }
}

}  // namespace
}  // namespace skd

int main(int argc, char** argv) { return skd::run_program(argc, argv, skd::run_target); }
