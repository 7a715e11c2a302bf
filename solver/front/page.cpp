#include "solver/front/page.hpp"

#include <map>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "embedded/page_css.hpp"
#include "embedded/page_html.hpp"
#include "embedded/page_js.hpp"
#include "solver/front/site_map.hpp"
#include "solver/plot/chart.hpp"
#include "solver/plot/html.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// A JSON string that can also stand inside an HTML script element.
std::string json_string(const std::string& text) {
    return boost::replace_all_copy(nlohmann::json(text).dump(), "<", R"(\u003c)");
}

std::vector<std::string> page_sites(const Instance& instance) {
    const SiteMap map = site_map(instance);
    std::vector<std::string> sites;
    for (Node node = 0; node < instance.nodes(); ++node) {
        const Site& site = instance.site(node);
        sites.push_back(fmt::format(
            R"({{"name":{},"x":{},"y":{},"demand":{},"opens":{},"closes":{},"service":{}}})",
            json_string(instance.label(node)), map.locations[node].x * map.aspect, map.locations[node].y,
            instance.conventions().in_units(site.demand), site.ready.steps(),
            site.due < Duration(max_steps) ? std::to_string(site.due.steps()) : "null",
            site.service.steps()));
    }
    return sites;
}

/// [cost, load, customers, arrivals]. The arrivals begin with the departure from the depot, and end there.
std::string page_route(const Instance& instance, const Tour& route) {
    const std::vector<ScheduledVisit> visits = schedule(instance, route);
    std::vector<std::int64_t> arrivals(visits.size());
    std::ranges::transform(visits, arrivals.begin(),
                           [](const ScheduledVisit& visit) { return visit.arrival.steps(); });
    return fmt::format("[{},{},[{}],[{}]]", instance.conventions().in_units(visits.back().driven),
                       instance.conventions().in_units(visits.back().delivered), fmt::join(route, ","),
                       fmt::join(arrivals, ","));
}

/// Times are in steps. Neighbouring solutions share most routes, so each route is written once.
std::string page_data(const Instance& instance, const std::vector<StoredSolution>& front, TimeStyle style) {
    std::map<Tour, std::size_t> route_indices;
    std::vector<std::string> routes;
    std::vector<std::string> points;
    for (const StoredSolution& solution : front) {
        std::vector<std::size_t> indices;
        for (const Tour& route : solution.routes) {
            const auto [entry, is_new] = route_indices.try_emplace(route, routes.size());
            if (is_new) routes.push_back(page_route(instance, route));
            indices.push_back(entry->second);
        }
        points.push_back(
            fmt::format("[{},{},[{}]]", solution.point.cost, solution.point.second, fmt::join(indices, ",")));
    }
    return fmt::format(R"({{"stepsPerUnit":{},"clock":{},"hasSchedule":{},"hasCoordinates":{},)"
                       R"("palette":["{}"],"knee":{},)"
                       R"("sites":[{}],"routes":[{}],"points":[{}]}})",
                       instance.conventions().steps_per_unit, style == TimeStyle::clock,
                       has_schedule(instance), instance.coordinates() != Coordinates::none,
                       fmt::join(plot::palette, R"(",")"), knee(points_of(front)),
                       fmt::join(page_sites(instance), ",\n"), fmt::join(routes, ",\n"),
                       fmt::join(points, ",\n"));
}

}  // namespace

std::string front_page(const Instance& instance, const std::vector<StoredSolution>& front, TimeStyle style) {
    require_utf8_names(instance);
    const std::string body = fill_template(embedded::page_html, {{"name", plot::xml_escaped(instance.name())},
                                                                 {"data", page_data(instance, front, style)},
                                                                 {"script", embedded::page_js}});
    return plot::html_document(instance.name() + ": cost against waiting", embedded::page_css, body);
}

}  // namespace skd
