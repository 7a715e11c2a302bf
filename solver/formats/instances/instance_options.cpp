#include "solver/formats/instances/instance_options.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/formats/instances/clock_time.hpp"
#include "solver/model/arc_table.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

template <class Named>
std::vector<std::string_view> names_of(const Named& items) {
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

constexpr auto all_instance_keys = std::to_array<InstanceKey>({
    {"rounding", "RULE",
     "of distances: tenths (truncated), nearest, up, down or none (default: the format's)",
     [](InstanceOptions& options, std::string_view text) { options.rounding = rounding_named(text); },
     "tenths nearest up down none"},
    {"max-vehicles", "N", "size of the fleet (default: the format's; unlimited for Solomon's layout and CSV)",
     [](InstanceOptions& options, std::string_view text) {
         options.max_vehicles = count_option("max-vehicles", text);
     }},
    {"first-customers", "N", "keep only the file's first N customers, as the Solomon-50 set does",
     [](InstanceOptions& options, std::string_view text) {
         options.first_customers = count_option("first-customers", text);
     }},
    {"capacity", "X", "of a vehicle (default: the file's; a CSV with demands needs it)",
     [](InstanceOptions& options, std::string_view text) {
         options.capacity = positive_option("capacity", text);
     }},
    {"speed", "X", "CSV: distance per hour, so km/h for latitude and longitude; times are minutes",
     [](InstanceOptions& options, std::string_view text) { options.speed = positive_option("speed", text); }},
    {"depot", "NAME", "CSV: the depot's name (default: the stop named 'depot', or else the first)",
     [](InstanceOptions& options, std::string_view text) { options.depot = text; }},
    {"columns", "LIST",
     "CSV: what columns with titles of your own hold, such as 'Crates=demand,Floor=ignore'",
     [](InstanceOptions& options, std::string_view text) { options.columns = text; }},
    {"distance-matrix", "FILE",
     "CSV: distances between the stops, a row per origin (default: straight lines)",
     [](InstanceOptions& options, std::string_view text) { options.distance_matrix = std::string(text); }},
    {"time-matrix", "FILE", "CSV: times between the stops, a row per origin (default: distance over speed)",
     [](InstanceOptions& options, std::string_view text) { options.time_matrix = std::string(text); }},
    {"time-matrix-unit", "UNIT", "CSV: s, min or h (default: min)",
     [](InstanceOptions& options, std::string_view text) {
         options.time_matrix_minutes = minutes_per(text);
         if (!options.time_matrix_minutes)
             fail(Fault::bad_setting, "time-matrix-unit must be s, min or h, not '{}'", text);
     },
     "s min h"},
});

}  // namespace

std::span<const InstanceKey> instance_keys() { return all_instance_keys; }

const InstanceKey* find_instance_key(std::string_view name) {
    const auto* const key = std::find_if(all_instance_keys.begin(), all_instance_keys.end(),
                                         [&](const InstanceKey& known) { return known.name == name; });
    return key == all_instance_keys.end() ? nullptr : key;
}

void InstanceOptions::set(std::string_view key, std::string_view text, const Path& folder) {
    const InstanceKey* const option = find_instance_key(key);
    if (option == nullptr) {
        fail(Fault::bad_setting, "unknown instance option '{}'{}", key,
             spelling_hint(key, names_of(all_instance_keys)));
    }
    if (!option->names_a_file()) {
        option->store(*this, trimmed(text));
        return;
    }
    const Path path{std::string(text)};
    option->store(*this, (path.is_absolute() ? path : folder / path).string());
}

}  // namespace skd
