#include "solver/cli/run_flags.hpp"

#include <fmt/format.h>

#include "solver/cli/instance_flags.hpp"
#include "solver/config/config_file.hpp"
#include "solver/config/parameter_table.hpp"
#include "solver/config/presets.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/neuopt/network/weights_file.hpp"
#include "solver/support/output_file.hpp"

namespace skd {
namespace {

Flag preset_flag() {
    Flag flag{"preset", "NAME", "a published algorithm, with its values:"};
    for (const Preset& preset : presets()) {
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
        {"Files",
         {preset_flag(),
          {"config", "FILE", "YAML with 'preset' and any parameter below; flags override it"},
          {"reference", "FRONT", "front whose extent sets the bounds of the scalar cost"},
          {"warm-start", "RESULT", "begin with the solutions of an earlier result on this instance"},
          {"learn-from", "RESULT", "begin with their patterns in the knowledge groups"},
          {"weights", "FILE", "a network from skd-neuopt train, in place of NeuOpt's built-in one"},
          {"output", "FILE", "write the result, with every solution's routes, as JSON"}}},
        instance_flags()};
    for (const ParameterSection& section : parameter_table()) {
        FlagGroup& group = groups.emplace_back(FlagGroup{std::string(section.title)});
        for (const Parameter& parameter : section.parameters) group.flags.push_back(flag_of(parameter));
    }
    return groups;
}

Configuration configuration_from(const CommandLine& line) {
    Configuration configuration;
    if (const auto path = line.text("config")) configuration = read_configuration(*path);
    if (const auto name = line.text("preset")) configuration.set("preset", *name);
    for (const Parameter* parameter : all_parameters()) {
        if (const auto text = line.text(std::string(parameter->name)))
            configuration.set(parameter->name, *text);
    }
    return configuration;
}

void require_safe_output(const CommandLine& line, const Path& output, const Arguments& operands) {
    for (const std::string& operand : operands) require_not_input(output, operand);
    std::vector<std::string> inputs{"instance", "config", "reference", "weights"};
    for (const InstanceKey& key : instance_keys()) {
        if (key.names_a_file()) inputs.emplace_back(key.name);
    }
    for (const std::string& flag : inputs) {
        if (const auto input = line.text(flag)) require_not_input(output, *input);
    }
}

RunOptions run_options(const CommandLine& line, const Instance* instance) {
    RunOptions options;
    if (const auto path = line.text("reference")) {
        options.bounds =
            bounds_around(instance != nullptr ? read_front(*path, *instance) : read_front(*path));
    }
    if (const auto path = line.text("warm-start")) options.warm_start = {*path, read_result(*path)};
    if (const auto path = line.text("learn-from")) options.learn_from = {*path, read_result(*path)};
    if (const auto path = line.text("weights")) {
        options.weights = std::make_shared<const neuopt::Weights>(neuopt::read_weights(*path));
    }
    return options;
}

}  // namespace skd
