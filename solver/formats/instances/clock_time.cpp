#include "solver/formats/instances/clock_time.hpp"

#include <algorithm>
#include <array>

#include "solver/support/text.hpp"

namespace skd {
namespace {

/// Removes ":30" from the front, if there is such a part.
std::optional<double> take_sixtieths(std::string_view& text) {
    if (text.size() < 3 || text[0] != ':' || !is_digit(text[1]) || text[1] > '5' || !is_digit(text[2])) {
        return std::nullopt;
    }
    const auto value = parse_number(text.substr(1, 2));
    text.remove_prefix(3);
    return value;
}

}  // namespace

std::optional<double> parse_clock_time(std::string_view text) {
    const std::size_t digits = std::find_if_not(text.begin(), text.end(), is_digit) - text.begin();
    if (digits == 0 || digits > 3) return std::nullopt;
    const int hours = static_cast<int>(*parse_number(text.substr(0, digits)));
    text.remove_prefix(digits);
    const auto minutes = take_sixtieths(text);
    const double past_the_hour = minutes.value_or(0) + take_sixtieths(text).value_or(0) / 60;

    std::string half_day = upper_case(trimmed(text));
    if (half_day.empty()) return minutes ? std::optional(60 * hours + past_the_hour) : std::nullopt;
    std::erase(half_day, '.');
    if ((half_day != "AM" && half_day != "PM") || hours > 12) return std::nullopt;
    return 60 * (hours % 12 + (half_day == "PM" ? 12 : 0)) + past_the_hour;
}

std::optional<double> minutes_per(std::string_view unit) {
    constexpr auto units =
        std::to_array<std::pair<std::string_view, double>>({{"s sec secs second seconds", 1.0 / 60},
                                                            {"min mins minute minutes", 1},
                                                            {"h hr hrs hour hours", 60}});
    for (const auto& [spellings, minutes] : units) {
        for (const std::string_view spelling : split_words(spellings)) {
            if (same_letters(spelling, unit)) return minutes;
        }
    }
    return std::nullopt;
}

}  // namespace skd
