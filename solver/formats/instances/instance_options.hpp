#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "solver/formats/instances/rounding.hpp"
#include "solver/support/path.hpp"
#include "solver/support/progress.hpp"

namespace skd {

/// What the user may set in place of a format's conventions, or beside a table of stops.
struct InstanceOptions {
    std::optional<Rounding> rounding;
    std::optional<int> max_vehicles;
    std::optional<int> first_customers;
    std::optional<double> capacity;
    std::optional<double> speed;  // distance per hour
    std::optional<std::string> depot;
    std::optional<std::string> columns;
    std::optional<Path> distance_matrix;
    std::optional<Path> time_matrix;
    std::optional<double> time_matrix_minutes;  // per unit
    Progress progress;                          // through each matrix, as nothing else takes long to read

    /// Sets the option of that name; a relative path starts at `folder`. Fails with Fault::bad_setting.
    void set(std::string_view key, std::string_view text, const Path& folder = {});
};

/// An option as a flag, and as a key of campaign and tuning files.
struct InstanceKey {
    std::string_view name;
    std::string_view value_name;
    std::string_view help;
    void (*store)(InstanceOptions&, std::string_view text);
    std::string_view usual_values;  // parted by blanks, for the shell to complete

    [[nodiscard]] bool names_a_file() const { return value_name == "FILE"; }
};

[[nodiscard]] std::span<const InstanceKey> instance_keys();

/// Null if no option has that name.
[[nodiscard]] const InstanceKey* find_instance_key(std::string_view name);

}  // namespace skd
