#include "solver/config/parameter.hpp"

#include <cmath>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

constexpr double max_percentage = 1000;

std::optional<Value> value_in(const Real& domain, std::string_view text) {
    const auto number = parse_number(text);
    if (!number || *number < domain.low || *number > domain.high) return std::nullopt;
    return Value{Value::Form::plain, *number};
}

std::optional<Value> value_in(const Count& domain, std::string_view text) {
    if (!domain.percent_of.empty() && text.ends_with('%')) {
        const auto share = value_in(Real{0, max_percentage}, trimmed(text.substr(0, text.size() - 1)));
        return share ? std::optional(Value{Value::Form::percentage, share->number}) : std::nullopt;
    }
    const auto value =
        value_in(Real{static_cast<double>(domain.low), static_cast<double>(domain.high)}, text);
    return value && value->number == std::floor(value->number) ? value : std::nullopt;
}

std::optional<Value> value_in(const Choice& domain, std::string_view text) {
    for (std::size_t index = 0; index < domain.names.size(); ++index) {
        if (same_letters(domain.names[index], text)) {
            return Value{Value::Form::plain, static_cast<double>(index)};
        }
    }
    return std::nullopt;
}

std::string in_words(const Real& domain) {
    return fmt::format("a number from {} to {}", domain.low, domain.high);
}

std::string in_words(const Count& domain) {
    std::string words = fmt::format("a whole number from {} to {}", domain.low, domain.high);
    if (domain.percent_of.empty()) return words;
    return fmt::format("{}, or up to {}% of {}", words, max_percentage, domain.percent_of);
}

std::string in_words(const Choice& domain) { return fmt::format("one of {}", fmt::join(domain.names, ", ")); }

}  // namespace

std::string in_words(const Conditions& conditions, std::string_view quote) {
    const std::string between = fmt::format("{0} or {0}", quote);
    std::vector<std::string> clauses;
    for (const auto& [choice, values] : conditions)
        clauses.push_back(fmt::format("{0}{1}{0} is {0}{2}{0}", quote, choice, fmt::join(values, between)));
    return fmt::to_string(fmt::join(clauses, " and "));
}

Value Parameter::parse(std::string_view text) const {
    text = trimmed(text);
    if (by_instance != nullptr && same_letters(text, automatic)) return {Value::Form::by_instance};
    if (const auto value = std::visit([&](const auto& kind) { return value_in(kind, text); }, domain))
        return *value;
    const auto* const choice = std::get_if<Choice>(&domain);
    fail(Fault::bad_setting, "{}{} must be {}, not '{}'{}", name,
         symbol.empty() ? "" : fmt::format(" ({})", symbol), range(), text,
         choice == nullptr ? "" : spelling_hint(text, choice->names));
}

std::string Parameter::range() const {
    const std::string words = std::visit([](const auto& kind) { return in_words(kind); }, domain);
    return by_instance == nullptr ? words : fmt::format("{}, or {}", words, automatic);
}

}  // namespace skd
