#include <algorithm>
#include <fstream>
#include <limits>
#include <sstream>

#include <boost/filesystem/operations.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "irace/runner/journal.hpp"
#include "solver/api/registry.hpp"
#include "solver/cli/instance_flags.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

Syntax runner_syntax() {
    Syntax syntax{
        "skd-target-runner CONFIG_ID INSTANCE_ID SEED INSTANCE [BOUND] [flags]",
        "irace's target runner: makes one run and prints its cost, lower being better. With a BOUND\n"
        "it stops within that many seconds, and prints the time after the cost.",
        {cost_flags(),
         {"irace",
          {{"print-time", "", "print the time even without a bound, for irace's maxTime"},
           {"journal", "DIR", "remember answers there, and repeat one rather than its run"}}}},
        4,
        std::numeric_limits<std::size_t>::max()};
    for (FlagGroup& group : run_flags()) syntax.groups.push_back(std::move(group));
    return syntax;
}

struct InstanceAndBound {
    Path instance;
    std::optional<Seconds> bound;
};

/// irace does not quote, so a path with spaces arrives in pieces.
InstanceAndBound instance_and_bound(Arguments words) {
    const auto joined = [&] { return Path(fmt::format("{}", fmt::join(words, " "))); };
    const auto bound = parse_number(words.back());
    boost::system::error_code ignored;
    if (words.size() == 1 || !bound || exists(joined(), ignored)) return {joined()};
    if (*bound <= 0)
        fail(Fault::bad_setting, "the bound must be a positive number of seconds, not {}", words.back());
    words.pop_back();
    return {joined(), Seconds(*bound)};
}

bool needs_another_algorithm(const Parameter& parameter, const Configuration& configuration) {
    return std::any_of(parameter.conditions.begin(), parameter.conditions.end(),
                       [&](const Condition& condition) {
                           const Parameter& choice = parameter_table().find(condition.parameter);
                           if (choice.name != "algorithm")
                               return needs_another_algorithm(choice, configuration);
                           return std::count(condition.values.begin(), condition.values.end(),
                                             configuration.value(choice)) == 0;
                       });
}

/// A race that names an algorithm may vary it. One that names none, and sets another's parameter, has
/// forgotten to, and would tune nothing but noise.
void require_parameters_of_algorithm(const Configuration& configuration, const CommandLine& line) {
    if (configuration.preset() || configuration.values().contains("algorithm")) return;
    for (const auto& [name, value] : configuration.values()) {
        if (line.has(std::string(name)) &&
            needs_another_algorithm(parameter_table().find(name), configuration)) {
            fail(Fault::bad_setting, "the default algorithm does not use --{}; pass --preset or --algorithm",
                 name);
        }
    }
}

std::string other_inputs(const CommandLine& line) {
    std::ostringstream bytes;
    Arguments flags{"reference", "warm-start"};
    for (const InputFile& file : input_files()) flags.emplace_back(file.name);
    for (const std::string& flag : flags) {
        if (const auto path = line.text(flag)) bytes << flag << std::ifstream(*path).rdbuf();
    }
    return bytes.str();
}

Answer answer_to(Trial trial, const Path& instance_path, const CommandLine& line) {
    const Instance instance = read_instance(instance_path, instance_options(line));
    if (const auto path = line.text("reference")) trial.reference = read_front(*path, instance);
    const auto output = line.text("output");
    if (output) {
        require_safe_output(line, *output, {instance_path.string()});
        require_writable(*output);
    }
    std::optional<JournalEntry> entry;
    if (const auto folder = line.text("journal")) entry.emplace(*folder, instance, trial, other_inputs(line));
    if (entry && !output) {
        if (const auto known = entry->recall()) return *known;
    }
    const auto [answer, result] = run_trial(instance, trial);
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
    const auto [instance, bound] = instance_and_bound({operands.begin() + 3, operands.end()});

    Trial trial{.configuration = configuration_from(*line), .options = run_options(*line), .bound = bound};
    require_parameters_of_algorithm(trial.configuration, *line);
    trial.options.stopwatch = since_start;
    trial.configuration.set("seed", operands[2]);
    trial.cost = tuning_cost(*line, trial.configuration);
    if (line->has("reference") && trial.cost.kind == TuningCost::Kind::distance) {
        fail(Fault::bad_setting, "--reference has no effect when the cost is the distance; leave it out");
    }

    const Answer answer = answer_to(std::move(trial), instance, *line);
    if (bound || line->has("print-time")) {
        fmt::print("{} {}\n", answer.cost, answer.time.count());
    } else {
        fmt::print("{}\n", answer.cost);
    }
}

}  // namespace
}  // namespace skd

int main(int argc, char** argv) { return skd::run_program(argc, argv, skd::run_target); }
