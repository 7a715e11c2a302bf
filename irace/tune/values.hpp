#pragma once

#include "solver/config/configuration.hpp"

// The values that irace may give one parameter, and the text that asks for them.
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

using Values = std::variant<Levels, Range>;

/// From "a,b,c", "LOW..HIGH", "LOW..HIGH:log", "LOW..PARAMETER", or "" for the table's values, which are
/// widened to hold `present`. Fails with Fault::bad_setting.
[[nodiscard]] Values parse_values(const Parameter& parameter, const std::string& text,
                                  std::optional<double> present = std::nullopt);

/// None for a choice, or a parameter that does not apply.
[[nodiscard]] std::optional<double> number_on(const Instance& sample, const Configuration& configuration,
                                              const Parameter& parameter);
/// As above, if the parameter had this level.
[[nodiscard]] std::optional<double> number_on(const Instance& sample, Configuration configuration,
                                              const Parameter& parameter, const std::string& level);

}  // namespace skd
