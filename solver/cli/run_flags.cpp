#include "solver/cli/run_flags.hpp"

#include <fmt/format.h>

#include "solver/api/registry.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/config/config_file.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

Flag preset_flag() {
    Flag flag{"preset", "NAME", "a published algorithm with its parameter values:"};
    for (const Preset& preset : parameter_table().presets()) {
        flag.help += fmt::format("\n{}: {}", preset.name, preset.help);
        flag.choices.push_back(preset.name);
    }
    return flag;
}

Flag flag_of(const Parameter& parameter) {
    Flag flag{std::string(parameter.name), "X",
              fmt::format("{}\n({}; default {})", parameter.help, parameter.range(), parameter.default_value),
              std::string(parameter.symbol)};
    if (const auto* const choice = std::get_if<Choice>(&parameter.domain)) flag.choices = choice->names;
    return flag;
}

}  // namespace

std::vector<FlagGroup> run_flags() {
    std::vector<FlagGroup> groups{
        {"Preset and files",
         {preset_flag(),
          {"config", "FILE", "YAML file that sets 'preset' and any parameters by name; flags override it"},
          {"reference", "FRONT",
           "a known front of the instance, against whose extent the printed hypervolume is normalised"},
          {"warm-start", "RESULT",
           "begin the search with the solutions of an earlier result on this instance"},
          {"output", "FILE", "write the result, with every solution's routes, as JSON"}}},
        instance_flags()};
    for (const InputFile& file : input_files())
        groups.front().flags.push_back(
            {std::string(file.name), file.is_result ? "RESULT" : "FILE", std::string(file.help)});
    for (const ParameterSection& section : parameter_table().sections()) {
        FlagGroup& group = groups.emplace_back(FlagGroup{std::string(section.title)});
        for (const Parameter& parameter : section.parameters) group.flags.push_back(flag_of(parameter));
    }
    return groups;
}

Configuration configuration_from(const CommandLine& line) {
    Configuration configuration{parameter_table()};
    if (const auto path = line.text("config")) configuration = read_configuration(*path, parameter_table());
    if (const auto name = line.text("preset")) configuration.set("preset", *name);
    for (const Parameter* parameter : parameter_table().parameters()) {
        if (const auto text = line.text(std::string(parameter->name)))
            configuration.set(parameter->name, *text);
    }
    return configuration;
}

void require_safe_output(const CommandLine& line, const Path& output, const Arguments& operands) {
    for (const std::string& operand : operands) require_not_input(output, operand);
    std::vector<std::string> inputs{"instance", "config", "reference"};
    for (const InputFile& file : input_files()) {
        if (!file.is_result) inputs.emplace_back(file.name);
    }
    for (const InstanceKey& key : instance_keys()) {
        if (key.names_a_file()) inputs.emplace_back(key.name);
    }
    for (const std::string& flag : inputs) {
        if (const auto input = line.text(flag)) require_not_input(output, *input);
    }
}

RunOptions run_options(const CommandLine& line, const Instance* instance) {
    RunOptions options;
    if (const auto path = line.text("reference"))
        options.reference = instance != nullptr ? read_front(*path, *instance) : read_front(*path);
    if (const auto path = line.text("warm-start")) options.warm_start = read_earlier_result(*path);
    for (const InputFile& file : input_files()) {
        if (const auto path = line.text(std::string(file.name)))
            options.inputs.set(file.name, file.read(*path));
    }
    return options;
}

FlagGroup instance_flags() {
    FlagGroup group{"Instance"};
    for (const InstanceKey& key : instance_keys()) {
        group.flags.push_back({std::string(key.name), std::string(key.value_name), std::string(key.help)});
        group.flags.back().choices = split_words(key.usual_values);
    }
    return group;
}

InstanceOptions instance_options(const CommandLine& line) {
    InstanceOptions options;
    for (const InstanceKey& key : instance_keys()) {
        if (const auto text = line.text(std::string(key.name))) options.set(key.name, *text);
    }
    return options;
}

InstanceFile load_instance(const CommandLine& line, const Path& path) {
    InstanceOptions options = instance_options(line);
    if (line.has("quiet")) return read_instance_file(path, options);
    const SlowWork work("reading " + path.string());
    options.progress = work.progress();
    return read_instance_file(path, options);
}

}  // namespace skd
