#include "slurm/campaign/contender_list.hpp"

#include <set>

#include <boost/filesystem/operations.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/api/registry.hpp"
#include "solver/config/config_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

/// An algorithm's entry with one value chosen from each of its lists.
struct GridPoint {
    std::string name;
    Field entry;
};

std::vector<GridPoint> grid_of(const Field& algorithm) {
    constexpr std::size_t largest_grid = 10'000;
    std::vector<GridPoint> grid{{algorithm.key, {algorithm.key, algorithm.place}}};
    for (const Field& field : algorithm.entries()) {
        const std::vector<Field> values = field.key == "command" ? std::vector{field} : field.items();
        if (grid.size() * values.size() > largest_grid) {
            field.refuse(fmt::format("a grid may have at most {} points", largest_grid));
        }
        std::vector<GridPoint> wider;
        for (const GridPoint& point : grid) {
            for (const Field& value : values) {
                GridPoint& next = wider.emplace_back(point);
                next.entry.children.push_back(value);
                // Even for a list of one, so that adding a value keeps the name and the runs.
                if (field.kind == Field::Kind::list && field.key != "command") {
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

std::string time_limit_of(const Field& field) {
    const std::vector<std::string_view> words = split_words(field.text());
    const bool per_customer = words.size() == 3 && words[1] == "per" && words[2] == "customer";
    if ((words.size() != 1 && !per_customer) || !parse_number(words[0])) {
        field.refuse(fmt::format("time-limit is in seconds, such as '10' or '0.1 per customer', not '{}'",
                                 field.text()));
    }
    field.blamed_for([&] { return parameter_table().find("time-limit").parse(words[0]); });
    return respelled(words[0]) + (per_customer ? " per customer" : "");
}

bool is_shared(const Field& field) {
    return std::count(shared_keys.begin(), shared_keys.end(), field.key) > 0;
}

void set_shared(Method& method, const Field& field) {
    const std::string& text = field.text();
    const std::string key = field.key == "steps" ? "iterations" : field.key;
    if (std::count(start_keys.begin(), start_keys.end(), key) > 0) {
        method.settings[key] = text;
    } else if (key == "time-limit") {
        method.settings[key] = time_limit_of(field);
    } else {
        field.blamed_for([&] { return parameter_table().find(key).parse(text); });
        method.settings[key] = respelled(text);
    }
}

bool has_placeholder(const Method& method, std::string_view name) {
    return std::any_of(method.command.begin(), method.command.end(), [&](const std::string& word) {
        return word.find(fmt::format("{{{}}}", name)) != std::string::npos;
    });
}

/// Whether an outside command gets this entry's value as it is, with no meaning to us.
bool is_variable(const Field& field, const Method& method) {
    if (!method.outside() || field.key == "command") return false;
    return !is_shared(field) || field.key == "weights" ||
           (field.key == "steps" && has_placeholder(method, "steps"));
}

Method outside_method(const Field& entry) {
    const Field& command = entry.at("command");
    if (command.kind != Field::Kind::list) {
        command.refuse(R"(command is a list of words, such as [./solver, "{instance}", "{output}"])");
    }
    Method method;
    for (const Field& word : command.items()) method.command.push_back(word.text());
    for (const Field& field : entry.entries()) {
        if (is_variable(field, method)) method.settings[field.key] = field.text();
    }
    return method;
}

void check_placeholders(const Field& entry, const Method& method) {
    const auto used = [&](std::string_view name) { return has_placeholder(method, name); };
    if (!used("output"))
        entry.refuse("the command lacks {output}, the file to which it writes its solutions");
    for (const std::string name : {"time-limit", "iterations", "warm-start", "learn-from"}) {
        if (used(name) && !method.settings.contains(name))
            entry.refuse(fmt::format("the command has {{{0}}}, but no {0} is set", name));
    }
    for (const Field& field : entry.entries()) {
        if (is_variable(field, method) && !used(field.key)) {
            field.refuse(fmt::format("the command has no {{{}}} to put this in", field.key));
        }
    }
}

NamedValues settings_in(const Configuration& configuration) {
    NamedValues settings;
    if (configuration.preset()) settings["preset"] = *configuration.preset();
    for (const auto& [name, text] : configuration.values()) settings[std::string(name)] = respelled(text);
    return settings;
}

Configuration configuration_of(const NamedValues& settings) {
    Configuration configuration{parameter_table()};
    for (const auto& [name, text] : settings) configuration.set(name, text);
    return configuration;
}

/// A config file's settings, or else those that it had where the campaign ran.
const NamedValues& config_named_by(const Field& field, Campaign& campaign) {
    const Path file = located(field.text(), campaign.file.parent_path());
    auto& known = campaign.inputs.configs;
    if (exists(file) || !known.contains(field.text()))
        known[field.text()] =
            settings_in(field.blamed_for([&] { return read_configuration(file, parameter_table()); }));
    return known.at(field.text());
}

Method own_method(const Field& entry, const Field& root, Campaign& campaign) {
    Configuration written{parameter_table()};
    for (const Field& field : entry.entries()) {
        if (field.key == "config" || is_shared(field)) continue;
        const std::string& text = field.text();
        field.blamed_for([&] { written.set_once(field.key, text); });
    }
    const Field* const config = entry.find("config");
    Configuration configuration{parameter_table()};
    if (config != nullptr) configuration = configuration_of(config_named_by(*config, campaign));
    configuration.override_with(written);

    Method method{settings_in(configuration)};
    // The campaign gives these, whatever a tuning's config file says.
    for (const char* const name : {"seed", "time-limit", "iterations"}) method.settings.erase(name);
    if (configuration.value("algorithm") == "neuopt") {
        if (const Field* weights = root.find("weights")) set_shared(method, *weights);
    } else if (const Field* weights = entry.find("weights")) {
        weights->refuse(fmt::format("weights are for NeuOpt, which {} is not", entry.key));
    }
    if (const auto ignored = configuration.ignored(); !ignored.empty()) {
        campaign.notes.push_back(
            fmt::format("{}: {} does not use {}", entry.place, entry.key, fmt::join(ignored, ", ")));
    }
    return method;
}

Method method_of(const Field& entry, const Field& root, Campaign& campaign) {
    if (const Field* seed = entry.find("seed"))
        seed->refuse("seeds are set for the whole campaign, by 'seeds'");
    Method method =
        entry.find("command") != nullptr ? outside_method(entry) : own_method(entry, root, campaign);
    for (const Field* level : {&root, &entry}) {
        if (const Field* steps = level->find("steps");
            steps != nullptr && level->find("iterations") != nullptr && !is_variable(*steps, method))
            steps->refuse("steps is another name for iterations; give one of them");
    }
    for (const Field& field : root.entries()) {
        if (is_shared(field) && field.key != "weights") set_shared(method, field);
    }
    for (const Field& field : entry.entries()) {
        if (is_shared(field) && !is_variable(field, method)) set_shared(method, field);
    }
    if (!method.time_limit(1) && method.iterations() == 0) {
        entry.refuse(fmt::format("{} has no budget; set time-limit or iterations", entry.key));
    }
    if (method.outside()) check_placeholders(entry, method);
    return method;
}

}  // namespace

void read_contenders(const Field& root, Campaign& campaign) {
    const Field& algorithms = root.at("algorithms");
    if (algorithms.entries().empty()) algorithms.refuse("algorithms is empty");
    std::set<std::string> names;
    for (const Field& algorithm : algorithms.entries()) {
        if (algorithm.key.empty()) algorithm.refuse("an algorithm needs a name");
        for (const auto& [name, entry] : grid_of(algorithm)) {
            if (!names.insert(name).second)
                algorithm.refuse(fmt::format("two algorithms are called '{}'", name));
            campaign.contenders.push_back({name, method_of(entry, root, campaign)});
        }
    }
}

}  // namespace skd::campaigns
