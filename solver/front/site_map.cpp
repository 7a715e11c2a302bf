#include "solver/front/site_map.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "solver/support/text.hpp"

namespace skd {
namespace {

/// Faloutsos and Lin's FastMap: each axis runs through two far sites, and explains what is left of the
/// distances.
class FastMap {
public:
    explicit FastMap(const Instance& instance) : instance_(&instance), locations_(instance.nodes()) {
        add_axis(&Location::x);
        add_axis(&Location::y);
    }

    [[nodiscard]] const std::vector<Location>& locations() const { return locations_; }

private:
    [[nodiscard]] double unexplained_square(Node a, Node b) const {
        if (a == b) return 0;
        const Instance& arcs = *instance_;
        Cost cost = std::min(arcs.cost(a, b), arcs.cost(b, a));
        if (cost >= Cost(no_road)) cost = arcs.cost(a, depot) + arcs.cost(depot, b);
        const double length = arcs.conventions().in_units(cost);
        const double drawn = locations_[a].x - locations_[b].x;
        return std::max(0.0, (length * length) - (drawn * drawn));
    }

    [[nodiscard]] Node farthest_from(Node from) const {
        Node farthest = from;
        for (Node site = 0; site < instance_->nodes(); ++site) {
            if (unexplained_square(from, site) > unexplained_square(from, farthest)) farthest = site;
        }
        return farthest;
    }

    void add_axis(double Location::* axis) {
        const Node first = farthest_from(depot);
        const Node second = farthest_from(first);
        const double span = unexplained_square(first, second);
        if (span == 0) return;
        std::vector<Location> moved = locations_;
        for (Node site = 0; site < instance_->nodes(); ++site) {
            // The law of cosines projects the site on the line from the first to the second.
            const double excess = unexplained_square(first, site) + span - unexplained_square(second, site);
            moved[site].*axis = excess / (2 * std::sqrt(span));
        }
        locations_ = std::move(moved);
    }

    const Instance* instance_;
    std::vector<Location> locations_;
};

plot::Chart empty_map(Coordinates coordinates) {
    if (coordinates == Coordinates::geographic) return {.x = {"Longitude"}, .y = {"Latitude"}};
    if (coordinates == Coordinates::none) return {.x = {"Sites placed by their distances, approximately"}};
    return {};
}

}  // namespace

SiteMap site_map(const Instance& instance) {
    if (instance.coordinates() == Coordinates::none) return {FastMap(instance).locations()};
    SiteMap map;
    for (Node site = 0; site < instance.nodes(); ++site)
        map.locations.push_back(instance.site(site).location);
    if (instance.coordinates() == Coordinates::planar) return map;

    const Location origin = map.locations.front();
    // Sites on both sides of the date line stay together.
    for (Location& location : map.locations) location.x -= 360 * std::round((location.x - origin.x) / 360);
    map.aspect = std::max(0.1, std::cos(origin.y * std::numbers::pi / 180));
    return map;
}

plot::Chart route_chart(const Instance& instance, const SiteMap& map, const StoredSolution& solution) {
    plot::Chart chart = empty_map(instance.coordinates());
    chart.aspect = map.aspect;
    const auto shown = [](double number) { return std::round(100 * number) / 100; };
    const std::string waiting =
        instance.timed() ? fmt::format(", waiting {}", shown(solution.point.second)) : "";
    chart.title = fmt::format("Cost {}{}, {}", shown(solution.point.cost), waiting,
                              counted(solution.vehicles, "vehicle"));

    const auto at = [&](Node site) { return plot::Datum{map.locations[site].x, map.locations[site].y}; };
    // Lines and markers shrink as an instance grows past 100 sites.
    const double size = std::clamp(std::pow(100.0 / instance.nodes(), 0.3), 0.25, 1.0);
    // Arcs from and to the depot are thin and lie beneath the rest, which they would otherwise hide.
    std::vector<plot::Series> tours;
    for (const Tour& route : solution.routes) {
        const std::string_view colour = plot::palette.at(tours.size() % plot::palette.size());
        chart.series.push_back({"",
                                {at(route.front()), at(depot), at(route.back())},
                                plot::Style::line,
                                plot::Look{{colour, 0.6 * size, "3 2"}}});
        tours.push_back({"", {}, plot::Style::marked_line, plot::Look{{colour, 1.9 * size}, {}, 2.3 * size}});
        for (const Node customer : route) tours.back().data.push_back(at(customer));
    }
    chart.series.insert(chart.series.end(), tours.begin(), tours.end());
    chart.series.push_back(
        {"", {at(depot)}, plot::Style::scatter, plot::Look{{}, plot::Marker::square, 4.5}});
    return chart;
}

}  // namespace skd
