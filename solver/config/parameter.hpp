#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "solver/algorithms/settings.hpp"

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

struct Real {
    double low = 0;
    double high = 0;
};

/// In the order of the enumeration that stores the choice.
struct Choice {
    std::vector<std::string_view> names;
};

using Domain = std::variant<Count, Real, Choice>;

/// Holds when an earlier choice applies and has one of these values.
struct Condition {
    std::string_view parameter;
    std::vector<std::string_view> values;
};

/// A checked value: a number, a percentage, a choice's place in its list, or `auto`.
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

/// One row of the parameter table.
struct Parameter {
    std::string_view name;
    std::string_view symbol;  // the thesis's, if it has one
    Domain domain;
    std::string_view default_value;
    std::string_view help;
    void (*store)(Settings&, double) = nullptr;
    /// It applies when all of these hold.
    std::vector<Condition> conditions;
    /// A number without one is left at its default when tuning.
    std::optional<TuningRange> tuning;
    /// What `auto` stands for, if that is allowed. Sees the settings of the rows above.
    double (*by_instance)(const Instance&, const Settings&) = nullptr;

    /// Fails with Fault::bad_setting, naming the range or the nearest choice.
    [[nodiscard]] Value parse(std::string_view text) const;
    /// The allowed values, in words.
    [[nodiscard]] std::string range() const;
};

/// Stores a value in the member of Settings that the chain of member pointers leads to.
template <auto... Path>
void field(Settings& settings, double value) {
    auto& member = (settings.*....*Path);
    using Member = std::remove_reference_t<decltype(member)>;
    if constexpr (std::is_floating_point_v<Member>) {
        member = static_cast<Member>(value);
    } else {
        member = static_cast<Member>(static_cast<std::int64_t>(value));
    }
}

}  // namespace skd
