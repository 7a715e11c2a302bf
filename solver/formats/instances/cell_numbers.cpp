#include "solver/formats/instances/cell_numbers.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "solver/support/text.hpp"

namespace skd {
namespace {

/// Such as 12,345,678 with a comma for `mark`.
bool is_grouped(std::string_view digits, char mark) {
    if (digits.starts_with('-') || digits.starts_with('+')) digits.remove_prefix(1);
    if (digits.size() < 5 || digits.size() % 4 == 0 || digits.front() == '0') return false;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        const bool marks = (digits.size() - place) % 4 == 0;
        if (marks ? digits[place] != mark : !is_digit(digits[place])) return false;
    }
    return true;
}

/// The last point or comma, unless it is one of several alike.
std::size_t decimal_place(std::string_view cell) {
    const std::size_t last = cell.find_last_of(".,");
    return last != std::string_view::npos && cell.find(cell[last]) == last ? last : std::string_view::npos;
}

}  // namespace

std::optional<double> parse_cell_number(std::string_view cell) {
    if (const auto plain = parse_number(cell)) return plain;
    const std::size_t place = decimal_place(cell);
    std::string digits(cell.substr(0, place));
    for (const char mark : {',', '.', ' ', '\''}) {
        if (is_grouped(digits, mark)) std::erase(digits, mark);
    }
    if (place != std::string_view::npos) digits.append(".").append(cell.substr(place + 1));
    return parse_number(digits);
}

double CellNumbers::read(std::string_view cell, std::string_view meaning) {
    return read(cell, meaning, true);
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
    if (std::all_of(cell.begin(), cell.end(), is_digit)) return *value;
    const std::size_t place = decimal_place(cell);
    if (place == std::string_view::npos) return *value;
    Mark& mark = cell[place] == '.' ? point_ : comma_;
    if (!may_have_thousands || !is_grouped(cell, cell[place])) {
        mark.seen_as_decimal = true;
    } else if (mark.doubtful.empty()) {
        mark.doubtful = cell;
        mark.doubtful_line = reader_->line_number();
    }
    return *value;
}

void CellNumbers::require_unambiguous() const {
    const auto require_decimal = [&](const Mark& mark, const Mark& other, bool usual) {
        if (mark.doubtful.empty() || ((mark.seen_as_decimal || usual) && !other.seen_as_decimal)) return;
        reader_->refuse_at(mark.doubtful_line,
                           fmt::format("{} may have decimals or thousands; save the numbers with no "
                                       "thousands separator, and with more or fewer than three decimals",
                                       mark.doubtful));
    };
    // Semicolons come from the countries where a point parts thousands.
    require_decimal(point_, comma_, reader_->delimiter() != ';');
    require_decimal(comma_, point_, false);
}

}  // namespace skd
