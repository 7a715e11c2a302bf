#include "solver/front/route_chart.hpp"

#include <cmath>

#include <fmt/format.h>

namespace skd {
namespace {

plot::Chart empty_map(Coordinates coordinates) {
    if (coordinates == Coordinates::geographic) return {.x = {"Longitude"}, .y = {"Latitude"}};
    if (coordinates == Coordinates::none) return {.x = {"Sites placed by their distances, approximately"}};
    return {};
}

}  // namespace

plot::Chart route_chart(const Instance& instance, const SiteMap& map, const StoredSolution& solution) {
    plot::Chart chart = empty_map(instance.coordinates());
    chart.aspect = map.aspect;
    const auto shown = [](double number) { return std::round(100 * number) / 100; };
    const std::string waiting =
        instance.timed() ? fmt::format(", waiting {}", shown(solution.point.second)) : "";
    chart.title = fmt::format("Cost {}{}, {} vehicle{}", shown(solution.point.cost), waiting,
                              solution.vehicles, solution.vehicles == 1 ? "" : "s");

    const auto at = [&](Node site) { return plot::Datum{map.positions[site].x, map.positions[site].y}; };
    const double size = std::clamp(std::pow(100.0 / instance.nodes(), 0.3), 0.25, 1.0);
    // Legs from and to the depot are thin and lie beneath the rest, which they would otherwise hide.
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
