#include "solver/formats/instances/stop_times.hpp"

#include <fmt/format.h>

#include "solver/formats/instances/cells.hpp"
#include "solver/support/text.hpp"

namespace skd {

void StopTimes::read(std::string_view cell, const StopColumn& column, DraftSite& site) {
    if (column.role == Role::ready) site.ready = time_of_day(cell, column);
    if (column.role == Role::due) site.due = spells_infinity(cell) ? unbounded : time_of_day(cell, column);
    if (column.role == Role::window) read_window(cell, column, site);
    if (column.role == Role::service) site.service = service_time(cell, column);
}

void StopTimes::read_window(std::string_view cell, const StopColumn& column, DraftSite& site) {
    for (const std::string_view dash : {"-", "\xE2\x80\x93", " to "}) {
        const std::size_t index = cell.find(dash);
        if (index == std::string_view::npos) continue;
        const std::string_view opening = trimmed(cell.substr(0, index));
        const std::string_view closing = trimmed(cell.substr(index + dash.size()));
        if (closing.find(dash) != std::string_view::npos) break;
        if (!opening.empty()) site.ready = time_of_day(opening, column);
        if (!closing.empty()) site.due = time_of_day(closing, column);
        const auto has_half_day = [](std::string_view time) {
            return time.find_first_of("mM") != std::string_view::npos;
        };
        const bool only_closing_has_it = !opening.empty() && !has_half_day(opening) && has_half_day(closing);
        const bool may_open_after_noon = site.ready + 12 * 60 <= site.due;
        if (only_closing_has_it && may_open_after_noon) {
            reader_->refuse(fmt::format("'{:.40}' needs AM or PM on its opening time too", cell));
        }
        return;
    }
    reader_->refuse(
        fmt::format("'{}' must be one window such as 8:30-12:00, not '{:.40}'", column.title, cell));
}

std::optional<double> StopTimes::minutes_with_unit(std::string_view cell, const StopColumn& column) {
    const std::size_t digits = cell.find_last_of("0123456789") + 1;
    const auto own_unit = digits == cell.size() ? std::nullopt : minutes_per(trimmed(cell.substr(digits)));
    const auto unit = own_unit ? own_unit : column.minutes_per_unit;
    if (!unit) return std::nullopt;
    has_units_ = true;
    return *unit * numbers_->non_negative(own_unit ? cell.substr(0, digits) : cell, column.title);
}

double StopTimes::time_of_day(std::string_view cell, const StopColumn& column) {
    if (const auto minutes = parse_clock_time(cell)) {
        has_clock_times_ = true;
        return *minutes;
    }
    if (const auto minutes = minutes_with_unit(cell, column)) return *minutes;
    const bool clock_without_colon = cell.size() == 4 && cell[0] == '0' && is_digit(cell[1]);
    if (clock_without_colon || !parse_cell_number(cell)) {
        reader_->refuse(
            fmt::format("'{}' must be a time such as 8:30, or minutes, not '{:.40}'", column.title, cell));
    }
    const double bare = numbers_->read(cell, column.title);
    if (bare > latest_bare_) {
        latest_bare_ = bare;
        latest_bare_line_ = reader_->line_number();
    }
    return bare;
}

double StopTimes::service_time(std::string_view cell, const StopColumn& column) {
    if (const auto minutes = parse_clock_time(cell)) {
        has_units_ = true;
        const bool starts_with_minutes = column.minutes_per_unit == 1 && cell.find(':') == cell.rfind(':');
        if (starts_with_minutes)
            reader_->refuse(fmt::format("{:.40} may be hours or minutes; write 0:10:30 or 10.5", cell));
        return *minutes;
    }
    const auto minutes = minutes_with_unit(cell, column);
    return minutes ? *minutes : numbers_->non_negative(cell, column.title);
}

void StopTimes::require_unambiguous(bool travel_in_minutes) const {
    constexpr double hours_in_a_day = 24;
    const bool may_be_hours = (travel_in_minutes || has_units_) && latest_bare_ <= hours_in_a_day;
    if (latest_bare_ > 0 && (has_clock_times_ || may_be_hours)) {
        reader_->refuse_at(latest_bare_line_,
                           fmt::format("the time {} may be hours or minutes; write it like 8:30, or end the "
                                       "column's title with (h) or (min)",
                                       latest_bare_));
    }
}

}  // namespace skd
