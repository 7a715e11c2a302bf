#include "irace/tune/configuration_text.hpp"

#include <fmt/format.h>

#include "solver/api/registry.hpp"
#include "solver/cli/run_flags.hpp"

namespace skd {

NamedSettings settings_of(const Configuration& configuration) {
    NamedSettings settings;
    if (configuration.preset()) settings["preset"] = *configuration.preset();
    for (const auto& [name, value] : configuration.values()) settings[std::string(name)] = value;
    return settings;
}

Configuration configuration_of_flags(const Arguments& flags) {
    return configuration_from(*CommandLine::parse({.groups = run_flags()}, flags));
}

Configuration on_top_of(Configuration base, const Configuration& changes) {
    base.override_with(changes);
    return base;
}

std::string config_text(const Configuration& configuration, const std::set<std::string_view>& without) {
    std::string text = configuration.preset() ? fmt::format("preset: {}\n", *configuration.preset()) : "";
    for (const Parameter* parameter : parameter_table().parameters()) {
        if (configuration.values().contains(parameter->name) && !without.contains(parameter->name)) {
            text += fmt::format("{}: {}\n", parameter->name, configuration.value(*parameter));
        }
    }
    return text;
}

}  // namespace skd
