#include "solver/front/timetable.hpp"

#include <cmath>

#include <fmt/format.h>

#include "solver/model/segment.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {

std::vector<ScheduledVisit> schedule(const Instance& instance, const Tour& route) {
    const Timing<Duration> whole = round_trip(instance, route).timing;
    // Leaving earlier than this would only add waiting, and leaving later would save none.
    const Duration leaving = std::min(whole.earliest_end - whole.busy, whole.latest_start);
    std::vector<ScheduledVisit> visits{{depot, Cost{}, Load{}, leaving, leaving, leaving}};
    for (std::size_t position = 0; position <= route.size(); ++position) {
        const ScheduledVisit last = visits.back();
        const Node next = position < route.size() ? route[position] : depot;
        const Site& site = instance.site(next);
        const Duration arrival = last.departure + instance.travel(last.site, next);
        const Duration start = std::max(arrival, site.ready);
        visits.push_back({next, last.driven + instance.cost(last.site, next), last.delivered + site.demand,
                          arrival, start, start + site.service});
    }
    return visits;
}

bool has_schedule(const Instance& instance) { return instance.timed() || !instance.travel_equals_cost(); }

void require_utf8_names(const Instance& instance) {
    for (Node site = 0; site < instance.nodes(); ++site) {
        if (is_utf8(instance.label(site))) continue;
        fail(Fault::bad_input,
             "the name of stop {} is not UTF-8; save the stops as 'CSV UTF-8', and their results stay valid",
             site);
    }
}

Row timetable_titles(const Instance& instance) {
    Row titles{"stop", "site", "distance", "delivered"};
    if (has_schedule(instance)) {
        titles.insert(titles.end(), {"arrival", "waiting", "start", "departure", "opens", "closes"});
    }
    return titles;
}

std::vector<Row> timetable_rows(const Instance& instance, const Tour& route, TimeStyle style) {
    const auto shown = [&](auto quantity) { return instance.conventions().in_units(quantity); };
    const auto moment = [&](Duration time) -> Cell {
        if (time >= Duration(max_steps)) return {};
        if (style == TimeStyle::number) return shown(time);
        const long minutes = std::lround(shown(time));
        return fmt::format("{}{:02}:{:02}", minutes < 0 ? "-" : "", std::abs(minutes) / 60,
                           std::abs(minutes) % 60);
    };
    std::vector<Row> rows;
    for (const ScheduledVisit& visit : schedule(instance, route)) {
        Row row{std::ssize(rows), instance.label(visit.site), shown(visit.driven), shown(visit.delivered)};
        if (has_schedule(instance)) {
            const Site& site = instance.site(visit.site);
            row.insert(row.end(),
                       {moment(visit.arrival), shown(visit.start - visit.arrival), moment(visit.start),
                        moment(visit.departure), moment(site.ready), moment(site.due)});
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace skd
