#pragma once

#include <map>

#include "irace/tune/values.hpp"

namespace skd {

/// A parameter and the values that irace may give it.
struct Dimension {
    const Parameter* parameter = nullptr;
    Values values;
    /// It applies when each of these earlier dimensions has one of the given levels.
    std::map<std::string_view, Levels> conditions;

    /// False if it has a single level, and so is fixed.
    [[nodiscard]] bool varies() const;
    /// The parameter whose value ends its range, or null.
    [[nodiscard]] const Parameter* upper_bound() const;
};

/// What a race varies, in the order of the parameter table. Ranges that end at another parameter come last,
/// because irace must have read that one first.
using ParameterSpace = std::vector<Dimension>;

/// The parameters that a user wants varied, by name, each with its text for parse_values().
using SpaceRequest = std::map<std::string_view, std::string>;

/// Reads NAME or NAME=VALUES, where NAME may be a symbol. Fails with Fault::bad_setting on an unknown name.
[[nodiscard]] SpaceRequest::value_type parse_request(std::string_view text);

/// Every number with a tuning range and every tuned choice, of all algorithms, but no setting of the run.
[[nodiscard]] SpaceRequest tunable_parameters();

/// The space of the requested parameters, without those that can never apply. The other parameters are as in
/// `base`, whose percentages and `auto` are read as on `instance`. Fails with Fault::bad_setting if some
/// values are wrong or irace could not take them.
[[nodiscard]] ParameterSpace make_space(const SpaceRequest& request, const Configuration& base,
                                        const Instance& instance);

/// The dimension of the parameter with this name, or null.
[[nodiscard]] const Dimension* find_dimension(const ParameterSpace& space, std::string_view name);

/// `base` with each dimension that applies set to its value nearest to that of `base`, as on `instance`.
[[nodiscard]] Configuration nearest_configuration(const ParameterSpace& space, Configuration base,
                                                  const Instance& instance);

}  // namespace skd
