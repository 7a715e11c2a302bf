#include "solver/formats/instances/instance_options.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/formats/instances/cells.hpp"
#include "solver/model/arc_table.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

std::vector<std::string_view> names_of(const auto& items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const auto& item : items) names.push_back(item.name);
    return names;
}

Rounding rounding_named(std::string_view text) {
    for (const Rounding& rounding : roundings) {
        if (same_letters(rounding.name, text)) return rounding;
    }
    const auto names = names_of(roundings);
    fail(Fault::bad_setting, "rounding must be one of {}, not '{}'{}", fmt::join(names, ", "), text,
         spelling_hint(text, names));
}

double positive_option(std::string_view name, std::string_view text) {
    const auto number = parse_number(text);
    if (!number || *number <= 0)
        fail(Fault::bad_setting, "{} must be a number above 0, not '{}'", name, text);
    return *number;
}

int count_option(std::string_view name, std::string_view text) {
    const double count = parse_number(text).value_or(0);
    if (count < 1 || count > max_steps || count != std::floor(count)) {
        fail(Fault::bad_setting, "{} must be a whole number from 1 to {}, not '{}'", name, max_steps, text);
    }
    return static_cast<int>(count);
}

double time_unit_option(std::string_view text) {
    const auto minutes = minutes_per(text);
    if (!minutes) fail(Fault::bad_setting, "time-matrix-unit must be s, min or h, not '{}'", text);
    return *minutes;
}

constexpr auto all_instance_keys = std::to_array<InstanceKey>({
    {"rounding", "RULE",
     "how each distance is rounded: tenths (cut after one decimal), nearest, up, down or none (default: the "
     "usual "
     "rule of the file's format)",
     [](auto& options, auto text) { options.rounding = rounding_named(text); },
     "tenths nearest up down none"},
    {"max-vehicles", "N",
     "use at most N vehicles (default: VEHICLES in a keyword file, 1 for a TSP, or else no limit)",
     [](auto& options, auto text) { options.max_vehicles = count_option("max-vehicles", text); }},
    {"first-customers", "N", "keep only the first N customers of the instance (default: all)",
     [](auto& options, auto text) { options.first_customers = count_option("first-customers", text); }},
    {"capacity", "X",
     "the most that a vehicle carries (default: the file's; required for a CSV with demands)",
     [](auto& options, auto text) { options.capacity = positive_option("capacity", text); }},
    {"speed", "X",
     "for a CSV of stops, the distance driven in an hour, in km for latitude and longitude; times are then "
     "minutes (default: time equals distance)",
     [](auto& options, auto text) { options.speed = positive_option("speed", text); }},
    {"depot", "NAME",
     "for a CSV of stops, the name of the depot (default: the stop named 'depot', or else the first)",
     [](auto& options, auto text) { options.depot = text; }},
    {"columns", "LIST",
     "for a CSV of stops, what your own columns hold, as in 'Crates=demand,Floor=ignore' (default: columns "
     "are "
     "known by their usual titles)",
     [](auto& options, auto text) { options.columns = text; }},
    {"distance-matrix", "FILE",
     "for a CSV of stops, the distances between them, a row per origin (default: straight lines)",
     [](auto& options, auto text) { options.distance_matrix = std::string(text); }},
    {"time-matrix", "FILE",
     "for a CSV of stops, the travel times between them, a row per origin (default: distance over speed)",
     [](auto& options, auto text) { options.time_matrix = std::string(text); }},
    {"time-matrix-unit", "UNIT", "the unit of the times in the time matrix: s, min or h (default: min)",
     [](auto& options, auto text) { options.time_matrix_minutes = time_unit_option(text); }, "s min h"},
});

}  // namespace

std::span<const InstanceKey> instance_keys() { return all_instance_keys; }

const InstanceKey* find_instance_key(std::string_view name) {
    const auto* const key = std::ranges::find(all_instance_keys, name, &InstanceKey::name);
    return key == all_instance_keys.end() ? nullptr : key;
}

void InstanceOptions::set(std::string_view key, std::string_view text, const Path& folder) {
    const InstanceKey* const option = find_instance_key(key);
    if (option == nullptr) {
        fail(Fault::bad_setting, "unknown instance option '{}'{}", key,
             spelling_hint(key, names_of(all_instance_keys)));
    }
    const Path path{std::string(text)};
    const Path file = path.is_absolute() ? path : folder / path;
    option->store(*this, option->names_a_file() ? file.string() : trimmed(text));
}

}  // namespace skd
