#pragma once

#include <vector>

#include "solver/model/solution.hpp"
#include "solver/support/table.hpp"

namespace skd {

struct Call {
    Node site = depot;
    Cost driven;  // since the depot
    Load delivered;
    Duration arrival;
    Duration start;
    Duration departure;
};

/// A feasible route from depot to depot. The vehicle leaves at the earliest time that makes its waiting
/// least.
[[nodiscard]] std::vector<Call> schedule(const Instance& instance, const Tour& route);

/// Whether times say anything that distances do not.
[[nodiscard]] bool has_schedule(const Instance& instance);

/// Names in another encoding do not hinder a search, but no file says which one, so they cannot be shown.
/// Fails with Fault::bad_input.
void require_utf8_names(const Instance& instance);

/// How times of day are written: as numbers, or as minutes since midnight read off a clock.
enum class TimeStyle : std::uint8_t { number, clock };

[[nodiscard]] Row timetable_titles(const Instance& instance);
[[nodiscard]] std::vector<Row> timetable_rows(const Instance& instance, const Tour& route, TimeStyle style);

}  // namespace skd
