#include "irace/tune/values.hpp"

#include <algorithm>
#include <cmath>

#include <boost/algorithm/string/split.hpp>

#include "solver/api/registry.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

constexpr double irace_steps_per_unit = 1e4;

Levels parse_levels(const Parameter& parameter, const std::string& text) {
    Levels words;
    boost::split(words, text, [](char letter) { return letter == ','; });
    Levels levels;
    for (const std::string& word : words) {
        Configuration checked{parameter_table()};
        checked.set(parameter.name, word);
        std::string level(checked.value(parameter));
        std::erase(level, ' ');
        if (std::ranges::count(levels, level) == 0) levels.push_back(level);
    }
    return levels;
}

double parse_bound(const Parameter& parameter, std::string_view text) {
    const Value value = parameter.parse(text);
    if (value.form != Value::Form::plain || std::holds_alternative<Choice>(parameter.domain)) {
        fail(Fault::bad_setting, "a range of {} is of plain numbers, not '{}'; list other values with commas",
             parameter.name, text);
    }
    if (to_irace_digits(value.number) != value.number) {
        fail(Fault::bad_setting, "irace keeps four decimals, so {} cannot be a bound of {}", text,
             parameter.name);
    }
    return value.number;
}

Range parse_range(const Parameter& parameter, std::string_view text) {
    constexpr std::string_view log_suffix = ":log";
    Range range{.logarithmic = text.ends_with(log_suffix)};
    if (range.logarithmic) text.remove_suffix(log_suffix.size());
    const std::size_t dots = text.find("..");
    const std::string_view high = trimmed(text.substr(dots + 2));
    range.low = parse_bound(parameter, text.substr(0, dots));
    if (!high.empty() && std::isalpha(static_cast<unsigned char>(high.front())) != 0) {
        range.upper_bound = &parameter_table().find(high);
    } else {
        range.high = parse_bound(parameter, high);
    }
    if (range.logarithmic && range.low <= 0) {
        fail(Fault::bad_setting, "a logarithmic range of {} must start above 0", parameter.name);
    }
    return range;
}

/// Widened to hold the present value, so that the defaults can race.
Range tuning_range(const Parameter& parameter, std::optional<double> present) {
    if (!parameter.tuning) {
        fail(Fault::bad_setting, "{0} has no usual range; give one, as in --vary {0}=LOW..HIGH",
             parameter.name);
    }
    const auto [low, high, scale] = *parameter.tuning;
    const bool logarithmic = scale == TuningRange::Scale::logarithmic;
    const double kept = present && (*present > 0 || !logarithmic) ? *present : low;
    Range range{to_irace_digits(std::min(low, kept)), to_irace_digits(std::max(high, kept)), logarithmic};
    if (logarithmic) range.low = std::max(range.low, 1 / irace_steps_per_unit);
    return range;
}

}  // namespace

double to_irace_digits(double value) {
    return std::round(value * irace_steps_per_unit) / irace_steps_per_unit;
}

Values parse_values(const Parameter& parameter, const std::string& text, std::optional<double> present) {
    if (text.find("..") != std::string::npos) return parse_range(parameter, text);
    if (!text.empty()) return parse_levels(parameter, text);
    if (const auto* const choice = std::get_if<Choice>(&parameter.domain)) {
        return Levels(choice->names.begin(), choice->names.end());
    }
    return tuning_range(parameter, present);
}

std::optional<double> number_on(const Instance& instance, Configuration configuration,
                                const Parameter& parameter, std::string_view level) {
    if (!level.empty()) configuration.set(parameter.name, level);
    if (std::holds_alternative<Choice>(parameter.domain) || !configuration.applies(parameter))
        return std::nullopt;
    return configuration.resolve(instance).values.at(parameter.name);
}

}  // namespace skd
