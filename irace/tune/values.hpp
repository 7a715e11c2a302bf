#pragma once

#include "solver/config/configuration.hpp"

// The values that irace may give one parameter, and the text that asks for them.
namespace skd {

/// irace rounds real numbers to four decimals, and its versions share no way to ask for more.
[[nodiscard]] double to_irace_digits(double value);

/// The values of a categorical or ordinal parameter, as its flag takes them.
using Levels = std::vector<std::string>;

/// The numbers from `low` to `high`, both included.
struct Range {
    double low = 0;
    double high = 0;
    bool logarithmic = false;
    /// If set, the range ends at this parameter's value, which is at most `high`. irace calls such a range
    /// a dependent domain.
    const Parameter* upper_bound = nullptr;
};

using Values = std::variant<Levels, Range>;

/// Reads "a,b,c", "LOW..HIGH", "LOW..HIGH:log" or "LOW..PARAMETER". An empty text stands for every name of a
/// choice, or for a number's tuning range, widened to hold `present`. Fails with Fault::bad_setting.
[[nodiscard]] Values parse_values(const Parameter& parameter, const std::string& text,
                                  std::optional<double> present = std::nullopt);

/// The number that `parameter` has in a run on `instance`, after `level` is set if one is given. There is
/// none for a choice, or for a parameter that does not apply.
[[nodiscard]] std::optional<double> number_on(const Instance& instance, Configuration configuration,
                                              const Parameter& parameter, std::string_view level = {});

}  // namespace skd
