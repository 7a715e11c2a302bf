#include "irace/tune/scenario_files.hpp"

#include <algorithm>
#include <cmath>

#include <boost/filesystem/operations.hpp>
#include <fmt/ranges.h>

#include "embedded/scenario_txt.hpp"
#include "embedded/target_runner.hpp"
#include "irace/tune/tuning.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

std::string r_name(std::string_view name) {
    std::string spelled(name);
    std::ranges::replace(spelled, '-', '_');
    return spelled;
}

std::string_view irace_type(const Dimension& dimension) {
    const Domain& domain = dimension.parameter->domain;
    if (const auto* const range = std::get_if<Range>(&dimension.values)) {
        if (std::holds_alternative<Count>(domain)) return range->logarithmic ? "i,log" : "i";
        return range->logarithmic ? "r,log" : "r";
    }
    // irace 4.4 leaves a conditional ordinal out of its calls.
    const bool ordinal =
        !std::holds_alternative<Choice>(domain) && dimension.conditions.empty() && dimension.varies();
    return ordinal ? "o" : "c";
}

std::string irace_domain(const Dimension& dimension) {
    const auto* const range = std::get_if<Range>(&dimension.values);
    if (range == nullptr)
        return fmt::format(R"(("{}"))", fmt::join(std::get<Levels>(dimension.values), R"(", ")"));
    if (range->upper_bound == nullptr) return fmt::format("({}, {})", range->low, range->high);
    return fmt::format(R"(({}, "{}"))", range->low, r_name(range->upper_bound->name));
}

std::string irace_condition(const Dimension& dimension) {
    std::string text;
    for (const auto& [choice, levels] : dimension.conditions) {
        text += fmt::format(R"( {} {} %in% c("{}"))", text.empty() ? '|' : '&', r_name(choice),
                            fmt::join(levels, R"(", ")"));
    }
    return text;
}

std::string first_configuration_lines(const ParameterSpace& space) {
    constexpr std::string_view usual = R"(configurationsFile = "configurations.txt")";
    if (std::ranges::none_of(space, &Dimension::upper_bound)) return std::string(usual);
    std::vector<std::string_view> classes;
    for (const Dimension& dimension : space) {
        classes.emplace_back(std::holds_alternative<Range>(dimension.values) ? "numeric" : "character");
    }
    return fmt::format(R"(# irace 3.5 cannot read that file itself when one parameter bounds another.
if (packageVersion("irace") >= "4") {} else
  initConfigurations = read.table("configurations.txt", header = TRUE, colClasses = c("{}")))",
                       usual, fmt::join(classes, R"(", ")"));
}

std::string scenario_text(const Scenario& scenario) {
    const RaceBudget& budget = scenario.budget;
    std::string lines = fmt::format("maxExperiments = {}", budget.runs);
    if (budget.capped_run) {
        const double seconds = budget.capped_run->count();
        // The runner charges for a capped run itself, in time limits rather than irace's whole seconds.
        lines = fmt::format(
            "maxTime = {}\ncapping = 1\nboundMax = {}\nboundDigits = 3\nboundAsTimeout = 0\n"
            "budgetEstimation = 0.05",
            std::ceil(static_cast<double>(budget.runs) * seconds), std::ceil(seconds));
    }
    if (budget.iterations) lines += fmt::format("\nnbIterations = {}", *budget.iterations);
    constexpr std::uint64_t largest_r_integer = 2'147'483'647;
    return fill_template(embedded::scenario_txt,
                         {{"first", first_configuration_lines(scenario.space)},
                          {"budget", lines},
                          {"seed", std::to_string(scenario.seed % largest_r_integer)}});
}

/// Copies the instances and their reference fronts, and lists them in train.txt and test.txt.
void write_instances(const std::vector<ScenarioInstance>& instances, const Path& folder) {
    for (const char* const name : {"instances", "references"}) make_folder(folder / name);
    std::string training;
    std::string testing;
    // One worker, so the lists keep the order of the instances.
    work_with_progress(instances.size(), 1, "copying instances", [&](std::size_t index) {
        const ScenarioInstance& instance = instances[index];
        instance.write_into(folder / "instances");
        std::string entry = "instances/" + instance.name;
        if (!instance.reference.empty()) {
            const std::string reference = fmt::format("references/{}.front", instance.name);
            write_file(folder / reference, front_text(instance.reference));
            entry += " --reference " + reference;
        }
        if (instance.trains) training += entry + '\n';
        if (instance.tests) testing += entry + '\n';
    });
    write_file(folder / "train.txt", training);
    write_file(folder / "test.txt", testing);
}

/// Writes the script that irace calls, and copies the files that its flags name to inputs/FLAG.
void write_runner(const TuningCost& cost, const CommandLine& line, const Path& folder) {
    Arguments flags{"--cost", std::string(cost.name())};
    if (cost.kind == TuningCost::Kind::time_to_target) flags.emplace_back("--print-time");
    std::vector<Flag> passed = instance_flags().flags;
    passed.push_back({"target-gap"});
    for (const InputFile& file : input_files()) passed.push_back({std::string(file.name), "FILE"});
    for (const Flag& flag : passed) {
        auto value = line.text(flag.name);
        if (!value) continue;
        if (flag.value_name == "FILE") {
            make_folder(folder / "inputs");
            copy_file(*value, folder / "inputs" / flag.name);
            value = "inputs/" + flag.name;
        }
        flags.push_back(fmt::format("--{}={}", flag.name, *value));
    }
    write_file(folder / "target-runner",
               fill_template(embedded::target_runner, {{"program", shell_quoted(target_runner().string())},
                                                       {"flags", shell_line(flags)}}));
}

}  // namespace

std::string parameters_text(const ParameterSpace& space) {
    std::string text;
    for (const Dimension& dimension : space) {
        const Parameter& parameter = *dimension.parameter;
        for (std::string_view help = parameter.help; !help.empty();)
            text += fmt::format("# {}\n", take_line(help));
        text += fmt::format("{:<22} {:<27} {:<5} {}{}\n", r_name(parameter.name),
                            fmt::format(R"("--{}=")", parameter.name), irace_type(dimension),
                            irace_domain(dimension), irace_condition(dimension));
    }
    return text;
}

std::string configurations_text(const ParameterSpace& space, const Configuration& configuration) {
    std::vector<std::string> names;
    std::vector<std::string_view> values;
    for (const Dimension& dimension : space) {
        const Parameter& parameter = *dimension.parameter;
        names.push_back(r_name(parameter.name));
        values.push_back(configuration.applies(parameter) ? configuration.value(parameter) : "NA");
    }
    return fmt::format("{}\n{}\n", fmt::join(names, " "), fmt::join(values, " "));
}

void write_tuning(const Scenario& scenario, const CommandLine& line, const Path& folder) {
    write_instances(scenario.instances, folder);
    write_runner(scenario.cost, line, folder);
    write_file(folder / "base.yaml", config_text(scenario.base, {"seed"}));
    write_file(folder / "parameters.txt", parameters_text(scenario.space));
    write_file(folder / "configurations.txt",
               configurations_text(scenario.space, scenario.first_configuration));
    write_file(folder / "scenario.txt", scenario_text(scenario));
    Tuning::declare_complete(folder);
}

}  // namespace skd
