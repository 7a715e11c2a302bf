#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "solver/model/instance.hpp"

namespace skd {

/// The name under which a percentage refers to the number of customers.
inline constexpr std::string_view customer_count = "customers";
inline constexpr std::string_view automatic = "auto";

/// Whole numbers. A percentage, where allowed, is of the customers or of an earlier parameter.
struct Count {
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::string_view percent_of;
};

/// Any number from `low` to `high`, both included.
struct Real {
    double low = 0;
    double high = 0;
};

/// One of a few names, in the order of the enumeration that stores the choice.
struct Choice {
    std::vector<std::string_view> names;
    /// Whether a tuner varies it unasked. Not if it changes nothing, or turns one method into another.
    bool tuned = true;
};

[[nodiscard]] inline Choice untuned_choice(std::vector<std::string_view> names) {
    return {std::move(names), false};
}

using Domain = std::variant<Count, Real, Choice>;

/// Holds when an earlier choice applies and has one of these values.
struct Condition {
    std::string_view parameter;
    std::vector<std::string_view> values;
};

/// All must hold.
using Conditions = std::vector<Condition>;

/// "a is x or y and b is z", with `quote` around each name.
[[nodiscard]] std::string in_words(const Conditions& conditions, std::string_view quote = {});

/// A checked value: a number, a percentage, a choice's index, or `auto`.
struct Value {
    enum class Form : std::uint8_t { plain, percentage, by_instance };

    Form form = Form::plain;
    double number = 0;
};

/// Where a tuner should look for a number.
struct TuningRange {
    enum class Scale : std::uint8_t { linear, logarithmic };

    double low = 0;
    double high = 0;
    Scale scale = Scale::linear;
};

inline constexpr Real unit_interval{0, 1};
inline constexpr TuningRange any_probability{0, 1};
inline constexpr auto untuned = std::nullopt;
inline const Conditions always;
inline constexpr auto log_scale = TuningRange::Scale::logarithmic;

/// The number of each parameter in one run, by name: percentages and `auto` are resolved, and a choice is
/// its index.
using ParameterValues = std::map<std::string_view, double>;

/// One row of the parameter table. Its flag, YAML key, help, range in irace and entry in a result all come
/// from here. Its texts must outlive it.
struct Parameter {
    std::string_view name;
    std::string_view symbol;  // a second spelling, such as a paper's, or empty
    Domain domain;
    std::string_view default_value;
    std::string_view help;  // must make sense without the rows around it
    /// A number without one is left at its default when tuning.
    std::optional<TuningRange> tuning;
    /// It applies when all of these hold. Otherwise it keeps its default, and results leave it out.
    Conditions conditions;
    /// What `auto` stands for, if that is allowed. Sees the values of the rows above.
    double (*by_instance)(const Instance&, const ParameterValues&) = nullptr;

    /// Fails with Fault::bad_setting, naming the range and any choice that is spelled alike.
    [[nodiscard]] Value parse(std::string_view text) const;
    /// The allowed values, in words.
    [[nodiscard]] std::string range() const;
};

}  // namespace skd
