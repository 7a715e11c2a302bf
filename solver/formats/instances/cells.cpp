#include "solver/formats/instances/cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "solver/support/text.hpp"

namespace skd {
namespace {

/// Whether `mark` separates the digits into thousands, as the comma does in 12,345,678.
bool is_grouped(std::string_view digits, char mark) {
    if (digits.starts_with('-') || digits.starts_with('+')) digits.remove_prefix(1);
    if (digits.size() < 5 || digits.size() % 4 == 0 || digits.front() == '0') return false;
    for (std::size_t index = 0; index < digits.size(); ++index) {
        const bool is_mark = (digits.size() - index) % 4 == 0;
        if (is_mark ? digits[index] != mark : !is_digit(digits[index])) return false;
    }
    return true;
}

/// The last point or comma, unless it is one of several alike.
std::size_t decimal_mark_index(std::string_view cell) {
    const std::size_t last = cell.find_last_of(".,");
    return last != std::string_view::npos && cell.find(cell[last]) == last ? last : std::string_view::npos;
}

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
    const std::size_t digits = std::ranges::find_if_not(text, is_digit) - text.begin();
    if (digits == 0 || digits > 3) return std::nullopt;
    const int hours = static_cast<int>(*parse_number(text.substr(0, digits)));
    text.remove_prefix(digits);
    const auto minutes = take_sixtieths(text);
    const double past_the_hour = minutes.value_or(0) + take_sixtieths(text).value_or(0) / 60;

    std::string half_day = upper_case(trimmed(text));
    if (half_day.empty()) return minutes ? std::optional(60 * hours + past_the_hour) : std::nullopt;
    std::erase(half_day, '.');
    if ((half_day != "AM" && half_day != "PM") || hours > 12) return std::nullopt;
    const int hour_of_day = hours % 12 + (half_day == "PM" ? 12 : 0);
    return 60 * hour_of_day + past_the_hour;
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

std::optional<double> parse_cell_number(std::string_view cell) {
    if (const auto plain = parse_number(cell)) return plain;
    const std::size_t index = decimal_mark_index(cell);
    std::string digits(cell.substr(0, index));
    for (const char mark : {',', '.', ' ', '\''}) {
        if (is_grouped(digits, mark)) std::erase(digits, mark);
    }
    if (index != std::string_view::npos) digits.append(".").append(cell.substr(index + 1));
    return parse_number(digits);
}

double CellNumbers::non_negative(std::string_view cell, std::string_view meaning) {
    const double value = read(cell, meaning);
    if (value < 0) reader_->refuse(fmt::format("{} is negative: {:.40}", meaning, cell));
    return value;
}

double CellNumbers::degrees(std::string_view cell, std::string_view meaning, double limit) {
    const double value = read(cell, meaning, false);
    if (std::abs(value) > limit) {
        reader_->refuse(
            fmt::format("{} must be from -{} to {} degrees, not {:.40}", meaning, limit, limit, cell));
    }
    return value;
}

double CellNumbers::read(std::string_view cell, std::string_view meaning, bool may_have_thousands) {
    const auto value = parse_cell_number(cell);
    if (!value) reader_->refuse(fmt::format("{} must be a number, not '{:.40}'", meaning, cell));
    if (std::ranges::all_of(cell, is_digit)) return *value;
    const std::size_t index = decimal_mark_index(cell);
    if (index == std::string_view::npos) return *value;
    Mark& mark = cell[index] == '.' ? point_ : comma_;
    if (!may_have_thousands || !is_grouped(cell, cell[index])) {
        mark.seen_as_decimal = true;
    } else if (mark.doubtful.empty()) {
        mark.doubtful = cell;
        mark.doubtful_line = reader_->line_number();
    }
    return *value;
}

void CellNumbers::require_unambiguous() const {
    const auto require_decimal = [&](const Mark& mark, const Mark& other, bool usual) {
        const bool is_decimal = (mark.seen_as_decimal || usual) && !other.seen_as_decimal;
        if (mark.doubtful.empty() || is_decimal) return;
        reader_->refuse_at(mark.doubtful_line,
                           fmt::format("{} may have decimals or thousands; save the numbers with no "
                                       "thousands separator, and with more or fewer than three decimals",
                                       mark.doubtful));
    };
    // Semicolons come from the countries where a point separates thousands.
    require_decimal(point_, comma_, reader_->delimiter() != ';');
    require_decimal(comma_, point_, false);
}

}  // namespace skd
