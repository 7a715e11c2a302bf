#pragma once

#include "solver/formats/instances/cells.hpp"
#include "solver/formats/instances/instance_draft.hpp"
#include "solver/formats/instances/stop_columns.hpp"

namespace skd {

/// Reads the windows and service times of a table of stops, as minutes, and refuses those that are ambiguous.
class StopTimes {
public:
    /// Both must outlive this. Refusals name the current row of `reader`.
    StopTimes(const CsvReader& reader, CellNumbers& numbers) : reader_(&reader), numbers_(&numbers) {}

    /// Stores a cell that is not empty in the site, if the column's role is ready, due, window or service.
    void read(std::string_view cell, const StopColumn& column, DraftSite& site);

    [[nodiscard]] bool has_clock_times() const { return has_clock_times_; }
    /// Whether a time was given by the clock or with a unit, so that travel must be in minutes too.
    [[nodiscard]] bool in_minutes() const { return has_clock_times_ || has_units_; }

    /// Call this after the last cell. It refuses the table if its bare numbers may be hours as well as
    /// minutes.
    void require_unambiguous(bool travel_in_minutes) const;

private:
    [[nodiscard]] std::optional<double> minutes_with_unit(std::string_view cell, const StopColumn& column);
    [[nodiscard]] double time_of_day(std::string_view cell, const StopColumn& column);
    [[nodiscard]] double service_time(std::string_view cell, const StopColumn& column);
    void read_window(std::string_view cell, const StopColumn& column, DraftSite& site);

    const CsvReader* reader_;
    CellNumbers* numbers_;
    bool has_clock_times_ = false;
    bool has_units_ = false;
    double latest_bare_ = 0;  // among the times of day that are a number without a unit
    int latest_bare_line_ = 0;
};

}  // namespace skd
