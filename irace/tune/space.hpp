#pragma once

#include <map>

#include "irace/tune/values.hpp"

namespace skd {

/// A parameter and the values that irace may give it. With one level, it is fixed.
struct Dimension {
    const Parameter* parameter = nullptr;
    Values values;
    /// Those that earlier dimensions can make false.
    Conditions conditions;

    [[nodiscard]] bool varies() const;
    [[nodiscard]] bool has_ceiling() const;
};

/// In the order of the parameter table, but ranges with a ceiling come last: irace must have read that first.
using Space = std::vector<Dimension>;

/// By parameter name, the text for parse_values().
using SpaceRequest = std::map<std::string_view, std::string>;

/// Reads NAME or NAME=VALUES.
[[nodiscard]] SpaceRequest::value_type parse_request(std::string_view text);

/// Every number with a tuning range, and every choice that does not say which algorithm this is.
[[nodiscard]] SpaceRequest tunable_parameters();

/// Leaves out what can never apply. Percentages and `auto` in `base` are read as on `sample`.
/// Fails with Fault::bad_setting.
[[nodiscard]] Space make_space(const SpaceRequest& request, const Configuration& base,
                               const Instance& sample);

[[nodiscard]] const Dimension* find_dimension(const Space& space, std::string_view name);

}  // namespace skd
