#pragma once

#include <vector>

#include "solver/model/solution.hpp"
#include "solver/support/table.hpp"

namespace skd {

/// A vehicle at one site. Its service begins at `start`, so it waits from `arrival` until then.
struct ScheduledVisit {
    Node site = depot;
    Cost driven;     // since the depot
    Load delivered;  // since the depot, this site included
    Duration arrival;
    Duration start;
    Duration departure;
};

/// The visits of a feasible route, with the depot at both ends. The vehicle leaves at the earliest time that
/// makes its waiting least.
[[nodiscard]] std::vector<ScheduledVisit> schedule(const Instance& instance, const Tour& route);

/// Whether times say anything that distances do not.
[[nodiscard]] bool has_schedule(const Instance& instance);

/// Fails with Fault::bad_input if a site's name is not UTF-8. Such a name does not hinder a search, but it
/// cannot be shown, because no file says which encoding it has.
void require_utf8_names(const Instance& instance);

/// How times of day are written: as numbers, or as minutes since midnight read off a clock.
enum class TimeStyle : std::uint8_t { number, clock };

/// A timetable's header, and its row for each visit of schedule(). Times are left out unless has_schedule().
[[nodiscard]] Row timetable_titles(const Instance& instance);
[[nodiscard]] std::vector<Row> timetable_rows(const Instance& instance, const Tour& route, TimeStyle style);

}  // namespace skd
