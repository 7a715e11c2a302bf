#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "solver/formats/instances/rounding.hpp"
#include "solver/support/path.hpp"
#include "solver/support/progress.hpp"

namespace skd {

/// What the user may set in place of a format's conventions. An option that is absent leaves the file's own
/// value. Those from `speed` to `time_matrix_minutes` are only for a table of stops.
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
    std::optional<double> time_matrix_minutes;  // in one unit of the time matrix
    Progress progress;                          // told how much of a matrix has been read

    /// Sets the option named `key` from the text of its value. A relative path starts at `folder`. Fails with
    /// Fault::bad_setting if the key is unknown or the value is not allowed.
    void set(std::string_view key, std::string_view text, const Path& folder = {});
};

/// Describes one option, which is both a flag and a key of campaign and tuning files.
struct InstanceKey {
    std::string_view name;
    std::string_view value_name;
    std::string_view help;
    void (*store)(InstanceOptions&, std::string_view text);
    std::string_view usual_values;  // separated by blanks, for the shell to complete

    [[nodiscard]] bool names_a_file() const { return value_name == "FILE"; }
};

/// Every option, in the order of the help.
[[nodiscard]] std::span<const InstanceKey> instance_keys();

/// The option of that name, or null if there is none.
[[nodiscard]] const InstanceKey* find_instance_key(std::string_view name);

}  // namespace skd
