#include <set>

#include <boost/filesystem/operations.hpp>
#include <fmt/ranges.h>

#include "slurm/campaign/campaign_file.hpp"
#include "solver/api/registry.hpp"
#include "solver/config/config_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

/// An algorithm's entry with one value chosen from each of its lists.
struct GridPoint {
    std::string name;
    YamlValue entry;
};

std::vector<GridPoint> grid_of(const YamlValue& algorithm) {
    constexpr std::size_t largest_grid = 10'000;
    std::vector<GridPoint> grid{{algorithm.key, {algorithm.key, algorithm.source}}};
    for (const YamlValue& field : algorithm.entries()) {
        const std::vector<YamlValue> values = field.key == "command" ? std::vector{field} : field.items();
        if (grid.size() * values.size() > largest_grid) {
            field.refuse(fmt::format("a grid may have at most {} points", largest_grid));
        }
        std::vector<GridPoint> wider;
        for (const GridPoint& point : grid) {
            for (const YamlValue& value : values) {
                GridPoint& next = wider.emplace_back(point);
                next.entry.children.push_back(value);
                // Even for a list of one, so that adding a value keeps the name and the runs.
                if (field.kind == YamlValue::Kind::list && field.key != "command") {
                    next.name += fmt::format(" {}={}", field.key, value.text());
                }
            }
        }
        grid = std::move(wider);
    }
    return grid;
}

/// One spelling of each number, so that 0.50 for 0.5 is no change.
std::string respelled(std::string_view text) {
    const auto number = parse_number(text);
    return number ? fmt::format("{}", *number) : std::string(text);
}

std::string time_limit_of(const YamlValue& field) {
    const std::vector<std::string_view> words = split_words(field.text());
    const bool per_customer = words.size() == 3 && words[1] == "per" && words[2] == "customer";
    if ((words.size() != 1 && !per_customer) || !parse_number(words[0])) {
        field.refuse(fmt::format("time-limit is in seconds, such as '10' or '0.1 per customer', not '{}'",
                                 field.text()));
    }
    field.blamed_for([&] { return parameter_table().find("time-limit").parse(words[0]); });
    return respelled(words[0]) + (per_customer ? " per customer" : "");
}

bool is_shared(const YamlValue& field) { return std::ranges::count(shared_keys(), field.key) > 0; }

bool is_algorithm_input(const YamlValue& field) {
    return file_kind_of(field.key) == FileKind::algorithm_input;
}

void set_shared(Method& method, const YamlValue& field) {
    const std::string& text = field.text();
    const std::string key = field.key == "steps" ? "iterations" : field.key;
    if (file_kind_of(key) != FileKind::none) {
        method.settings[key] = text;
    } else if (key == "time-limit") {
        method.settings[key] = time_limit_of(field);
    } else {
        field.blamed_for([&] { return parameter_table().find(key).parse(text); });
        method.settings[key] = respelled(text);
    }
}

bool has_placeholder(const Method& method, std::string_view name) {
    const std::string placeholder = fmt::format("{{{}}}", name);
    const auto has_it = [&](const std::string& word) { return word.find(placeholder) != std::string::npos; };
    return std::ranges::any_of(method.command, has_it);
}

/// Whether an outside command gets this entry's value as it is, with no meaning to us.
bool is_variable(const YamlValue& field, const Method& method) {
    if (!method.outside() || field.key == "command") return false;
    const bool own_steps = field.key == "steps" && has_placeholder(method, "steps");
    return !is_shared(field) || is_algorithm_input(field) || own_steps;
}

Method outside_method(const YamlValue& entry) {
    const YamlValue& command = entry.at("command");
    if (command.kind != YamlValue::Kind::list) {
        command.refuse(R"(command is a list of words, such as [./solver, "{instance}", "{output}"])");
    }
    Method method;
    for (const YamlValue& word : command.items()) method.command.push_back(word.text());
    for (const YamlValue& field : entry.entries()) {
        if (is_variable(field, method)) method.settings[field.key] = field.text();
    }
    return method;
}

void check_placeholders(const YamlValue& entry, const Method& method) {
    const auto used = [&](std::string_view name) { return has_placeholder(method, name); };
    if (!used("output"))
        entry.refuse("the command lacks {output}, the file to which it writes its solutions");
    for (const std::string_view name : shared_keys()) {
        const bool needs_value =
            name == "time-limit" || name == "iterations" || file_kind_of(name) == FileKind::earlier_result;
        if (needs_value && used(name) && !method.settings.contains(std::string(name)))
            entry.refuse(fmt::format("the command has {{{0}}}, but no {0} is set", name));
    }
    for (const YamlValue& field : entry.entries()) {
        if (is_variable(field, method) && !used(field.key)) {
            field.refuse(fmt::format("the command has no {{{}}} to put this in", field.key));
        }
    }
}

NamedValues respelled(NamedValues settings) {
    for (auto& [name, text] : settings) text = respelled(text);
    return settings;
}

/// Leaves out the input files, which are no parameters, and the time limit, which may be per customer.
Configuration configuration_of(const NamedValues& settings) {
    Configuration configuration{parameter_table()};
    for (const auto& [name, text] : settings) {
        if (name != "time-limit" && file_kind_of(name) == FileKind::none) configuration.set(name, text);
    }
    return configuration;
}

/// A config file's settings, or else those that it had where the campaign ran.
const NamedValues& config_named_by(const YamlValue& field, Campaign& campaign) {
    const Path file = located(field.text(), campaign.file.parent_path());
    auto& known = campaign.inputs.configs;
    const auto read = [&] { return respelled(read_configuration(file, parameter_table()).entries()); };
    if (exists(file) || !known.contains(field.text())) known[field.text()] = field.blamed_for(read);
    return known.at(field.text());
}

Method own_method(const YamlValue& entry, const YamlValue& root, Campaign& campaign) {
    Configuration written{parameter_table()};
    for (const YamlValue& field : entry.entries()) {
        if (field.key == "config" || is_shared(field)) continue;
        const std::string& text = field.text();
        field.blamed_for([&] { written.set_once(field.key, text); });
    }
    const YamlValue* const config = entry.find("config");
    Configuration configuration{parameter_table()};
    if (config != nullptr) configuration = configuration_of(config_named_by(*config, campaign));
    configuration.override_with(written);

    Method method{respelled(configuration.entries())};
    // The campaign gives these, whatever a tuning's config file says.
    for (const char* const name : {"seed", "time-limit", "iterations"}) method.settings.erase(name);
    for (const InputFile& file : input_files()) {
        if (file_kind_of(file.name) != FileKind::algorithm_input) continue;
        if (configuration.meets(file.conditions)) {
            if (const YamlValue* for_all = root.find(file.name)) set_shared(method, *for_all);
        } else if (const YamlValue* own = entry.find(file.name)) {
            own->refuse(fmt::format("{} does not use {}", entry.key, file.name));
        }
    }
    if (const auto ignored = configuration.ignored(); !ignored.empty()) {
        campaign.notes.push_back(
            fmt::format("{}: {} does not use {}", entry.source, entry.key, fmt::join(ignored, ", ")));
    }
    return method;
}

Method method_of(const YamlValue& entry, const YamlValue& root, Campaign& campaign) {
    if (const YamlValue* seed = entry.find("seed"))
        seed->refuse("seeds are set for the whole campaign, by 'seeds'");
    Method method =
        entry.find("command") != nullptr ? outside_method(entry) : own_method(entry, root, campaign);
    for (const YamlValue* level : {&root, &entry}) {
        const YamlValue* const steps = level->find("steps");
        if (steps != nullptr && level->find("iterations") != nullptr && !is_variable(*steps, method))
            steps->refuse("steps is another name for iterations; give one of them");
    }
    for (const YamlValue& field : root.entries()) {
        if (is_shared(field) && !is_algorithm_input(field)) set_shared(method, field);
    }
    for (const YamlValue& field : entry.entries()) {
        if (is_shared(field) && !is_variable(field, method)) set_shared(method, field);
    }
    if (!method.time_limit(1) && method.iterations() == 0) {
        entry.refuse(fmt::format("{} has no budget; set time-limit or iterations", entry.key));
    }
    if (method.outside()) check_placeholders(entry, method);
    return method;
}

}  // namespace

const std::vector<std::string_view>& shared_keys() {
    static const std::vector<std::string_view> keys = [] {
        std::vector<std::string_view> all{"time-limit", "iterations", "steps",
                                          "threads",    "objective",  "warm-start"};
        for (const InputFile& file : input_files()) all.push_back(file.name);
        return all;
    }();
    return keys;
}

Configurations read_algorithms(const YamlValue& root, Campaign& campaign) {
    Configurations configurations;
    const YamlValue& algorithms = root.at("algorithms");
    if (algorithms.entries().empty()) algorithms.refuse("algorithms is empty");
    std::set<std::string> names;
    for (const YamlValue& algorithm : algorithms.entries()) {
        if (algorithm.key.empty()) algorithm.refuse("an algorithm needs a name");
        std::set<std::string> in_grid;
        for (const auto& [name, entry] : grid_of(algorithm)) {
            if (!names.insert(name).second)
                algorithm.refuse(fmt::format("two algorithms are called '{}'", name));
            const Method method = method_of(entry, root, campaign);
            campaign.algorithms.push_back({name, method});
            if (method.outside()) continue;
            // A grid may have thousands of points, so one of each of its algorithms speaks for the rest.
            const Configuration configuration = configuration_of(method.settings);
            if (in_grid.emplace(configuration.value("algorithm")).second)
                configurations.emplace(name, configuration);
        }
    }
    return configurations;
}

}  // namespace skd::campaigns
