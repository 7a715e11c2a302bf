#pragma once

#include <map>

#include "solver/config/configuration.hpp"

namespace skd {

/// irace rounds real numbers to four decimals, and its versions share no way to ask for more.
[[nodiscard]] double to_irace_digits(double value);

using Levels = std::vector<std::string>;

struct Range {
    double low = 0;
    double high = 0;
    bool logarithmic = false;
    /// If set, the upper bound is this parameter's value, which is at most `high`.
    const Parameter* ceiling = nullptr;
};

/// A parameter and the values that irace may give it. With one level, it is fixed.
struct Dimension {
    const Parameter* parameter = nullptr;
    std::variant<Levels, Range> values;
    /// Those that earlier dimensions can make false.
    std::vector<Condition> conditions;

    [[nodiscard]] bool varies() const;
    [[nodiscard]] bool has_ceiling() const;
};

/// In the order of the parameter table, but ranges with a ceiling come last: irace must have read that first.
using Space = std::vector<Dimension>;

/// By parameter name: "a,b,c", "LOW..HIGH", "LOW..HIGH:log", "LOW..PARAMETER", or "" for the table's values.
using SpaceRequest = std::map<std::string_view, std::string>;

/// Every number with a tuning range, and every choice that does not say which algorithm this is.
[[nodiscard]] SpaceRequest tunable_parameters();

/// Leaves out what can never apply. Percentages and `auto` in `base` are read as on `sample`.
/// Fails with ExitCode::usage.
[[nodiscard]] Space make_space(const SpaceRequest& request, const Configuration& base,
                               const Instance& sample);

[[nodiscard]] const Dimension* find_dimension(const Space& space, std::string_view name);

/// The point of the space that is nearest to `base`: a value per dimension, or none where it does not apply.
[[nodiscard]] std::vector<std::optional<std::string>> nearest_point(const Space& space, Configuration base,
                                                                    const Instance& sample);

}  // namespace skd
