#include "slurm/report/figures.hpp"

#include <cmath>

#include "solver/plot/chart.hpp"

namespace skd::campaigns {
namespace {

/// All instances first, and then each class if there are several.
std::vector<const Group*> panel_groups(const Results& results) {
    constexpr std::size_t most_panels = 24;
    std::vector<const Group*> groups{&results.classes.back()};
    const std::size_t classes = results.classes.size() - 1;
    for (std::size_t index = 0; classes > 1 && index < std::min(classes, most_panels - 1); ++index) {
        groups.push_back(&results.classes[index]);
    }
    return groups;
}

std::string svg_of(std::vector<plot::Chart> panels) {
    const int columns = panels.size() == 4 ? 2 : static_cast<int>(std::min<std::size_t>(panels.size(), 3));
    const double width = std::min(1080.0 / columns, 500.0);
    return plot::to_svg({std::move(panels), columns, width, 130 + 0.4 * width});
}

/// The median gap of the runs that are done, within its quartiles.
std::vector<plot::Datum> median_gaps(const Results& results, const std::vector<std::size_t>& runs) {
    std::vector<AnytimeCurve> curves;
    Sample times;
    for (const std::size_t run : runs) {
        if (results.status.states[run] != RunState::done) continue;
        const AnytimeCurve& curve = curves.emplace_back(results.scores.curves[run]);
        while (!curve.empty() && curve_time(times.size()) <= curve.back().time)
            times.push_back(curve_time(times.size()));
    }
    std::vector<plot::Datum> data;
    for (const auto& [time, lower, median, upper] : median_curve(curves, times, attained_quantile))
        data.push_back({time, median, plot::Interval{lower, upper}});
    return data;
}

/// Without the points that would fall on the same pixel as the one before.
std::vector<plot::Datum> visible_points(const Front& front) {
    constexpr double resolution = 1.0 / 400;
    std::vector<plot::Datum> data;
    for (const Point& point : front) {
        const bool apart =
            data.empty() || &point == &front.back() ||
            point.cost - data.back().x > resolution * (front.back().cost - front.front().cost) ||
            data.back().y - point.second > resolution * (front.front().second - front.back().second);
        if (apart) data.push_back({point.cost, point.second});
    }
    return data;
}

plot::Style step_style(const std::vector<plot::Datum>& data) {
    return data.size() <= 3 ? plot::Style::marked_step : plot::Style::step;
}

}  // namespace

std::string box_plots(const Results& results, const std::vector<std::size_t>& shown) {
    const Measure& measure = results.indicator();
    std::vector<plot::Chart> panels;
    for (const Group* group : panel_groups(results)) {
        plot::Chart chart{.title = group->name, .x = {.categories = {""}}, .y = {std::string(measure.title)}};
        for (const std::size_t algorithm : shown) {
            chart.boxes.push_back({results.campaign.algorithms[algorithm].name,
                                   {without_missing(results.values(*group, algorithm, measure))}});
        }
        panels.push_back(std::move(chart));
    }
    return svg_of(std::move(panels));
}

std::string anytime_curves(const Results& results, const std::vector<std::size_t>& shown) {
    std::vector<plot::Chart> panels;
    for (const Group* group : panel_groups(results)) {
        plot::Chart chart{group->name, {"Seconds", true}, {"Gap to the best score (%)", true}};
        for (const std::size_t algorithm : shown) {
            const auto data = median_gaps(results, results.runs_of(*group, algorithm));
            chart.series.push_back({results.campaign.algorithms[algorithm].name, data, step_style(data)});
        }
        panels.push_back(std::move(chart));
    }
    return svg_of(std::move(panels));
}

std::string attainment_surfaces(const Results& results, const std::vector<std::size_t>& shown,
                                const std::vector<std::size_t>& instances) {
    std::vector<plot::Chart> panels;
    for (const std::size_t instance : instances) {
        const InstanceScores& scores = results.scores.instances[instance];
        plot::Chart chart{results.campaign.instances[instance].name, {"Cost"}, {"Waiting"}};
        for (const std::size_t algorithm : shown) {
            const auto data = visible_points(scores.median_surfaces[algorithm]);
            chart.series.push_back({results.campaign.algorithms[algorithm].name, data, step_style(data)});
        }
        chart.series.push_back({"reference front", visible_points(scores.reference), plot::Style::scatter,
                                plot::Look{{"#888888"}, plot::Marker::circle, 1.6}});
        panels.push_back(std::move(chart));
    }
    return svg_of(std::move(panels));
}

}  // namespace skd::campaigns
