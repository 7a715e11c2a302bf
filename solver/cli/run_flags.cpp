#include "solver/cli/run_flags.hpp"

#include <fmt/core.h>

#include "solver/cli/instance_flags.hpp"
#include "solver/config/config_file.hpp"
#include "solver/config/parameter_table.hpp"
#include "solver/config/presets.hpp"
#include "solver/io/front_file.hpp"

namespace skd {

std::vector<FlagGroup> run_flags() {
    std::string preset_help = "an algorithm of the thesis, with its values:";
    for (const Preset& preset : presets()) preset_help += fmt::format("\n{}: {}", preset.name, preset.help);
    std::vector<FlagGroup> groups{
        {"Files",
         {{"preset", "NAME", preset_help},
          {"config", "FILE", "YAML with 'preset' and any parameter below; flags override it"},
          {"reference", "FRONT", "front whose extent sets the bounds of the scalar cost"},
          {"warm-start", "RESULT", "begin with the solutions of an earlier result on this instance"},
          {"learn-from", "RESULT", "begin with their patterns in the knowledge groups"},
          {"output", "FILE", "write the result, with every solution's routes, as JSON"}}},
        instance_flags()};
    for (const ParameterSection& section : parameter_table()) {
        FlagGroup& group = groups.emplace_back(FlagGroup{std::string(section.title)});
        for (const Parameter& parameter : section.parameters) {
            group.flags.push_back({std::string(parameter.name), "X",
                                   fmt::format("{}\n({}; default {})", parameter.help, parameter.range(),
                                               parameter.default_value),
                                   std::string(parameter.symbol)});
        }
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

RunOptions run_options(const CommandLine& line) {
    RunOptions options;
    if (const auto path = line.text("reference")) options.bounds = bounds_around(read_front(*path));
    if (const auto path = line.text("warm-start")) options.warm_start = {*path, read_result(*path)};
    if (const auto path = line.text("learn-from")) options.learn_from = {*path, read_result(*path)};
    return options;
}

}  // namespace skd
