#include "solver/cli/slow_work.hpp"
#include "solver/formats/results/result.hpp"
#include "solver/front/commands.hpp"
#include "solver/front/figure_flags.hpp"
#include "solver/front/front_loader.hpp"
#include "solver/front/labelled_runs.hpp"
#include "solver/front/page.hpp"
#include "solver/front/point_choice.hpp"
#include "solver/front/route_chart.hpp"
#include "solver/front/shared_flags.hpp"

namespace skd {
namespace {

Front plotted_reference(const CommandLine& line, const std::vector<PlottedRuns>& instances) {
    const auto path = line.text("reference");
    if (!path) return {};
    const StoredResult reference = load_front(*path, Routes::skip);
    OneInstance instance;
    instance.require(reference.record.instance, *path);
    for (const PlottedRuns& runs : instances) {
        for (const PlottedRun& run : runs) instance.require(run.record.instance, run.source);
    }
    return non_dominated(reference.points());
}

/// A panel per label, all with the axes of the whole.
std::vector<plot::Chart> separate_fronts(const PlottedRuns& runs, const Front& reference) {
    const auto [x, y] = plot::shown_ranges(front_chart(runs, reference));
    std::vector<plot::Chart> panels;
    for (const PlottedRuns& group : by_label(runs)) {
        plot::Chart& chart = panels.emplace_back(front_chart(group, reference));
        chart.title += (chart.title.empty() ? "" : ": ") + group.front().label;
        std::tie(chart.x.low, chart.x.high, chart.y.low, chart.y.high) =
            std::tie(x.low, x.high, y.low, y.high);
    }
    return panels;
}

Syntax runs_syntax(std::string usage, std::string description, FlagGroup own) {
    return {std::move(usage),
            std::move(description),
            {std::move(own), label_flags(), figure_flags()},
            1,
            any_number};
}

void plot_fronts(const Arguments& arguments) {
    const Syntax syntax = runs_syntax("skd-front plot fronts FILE... --output FILE.svg [flags]",
                                      "Draws results and front texts, in a panel per instance.",
                                      {"Fronts",
                                       {{"reference", "FRONT", "draw this front as a grey line"},
                                        {"separate", "", "a panel per label, on common axes"}}});
    const auto line = CommandLine::parse(syntax, arguments);
    if (!line) return;
    const Destination destination = picture_destination(*line, ".svg");
    const std::vector<PlottedRuns> instances = runs_by_instance(*line);
    const Front reference = plotted_reference(*line, instances);
    plot::Figure figure;
    for (const PlottedRuns& runs : instances) {
        const auto panels = line->has("separate") ? separate_fronts(runs, reference)
                                                  : std::vector{front_chart(runs, reference)};
        figure.panels.insert(figure.panels.end(), panels.begin(), panels.end());
    }
    write_figure(std::move(figure), *line, destination);
}

void plot_anytime(const Arguments& arguments) {
    const Syntax syntax = runs_syntax(
        "skd-front plot anytime RESULT... --output FILE.svg [flags]",
        "Draws how runs improved with time, in a panel per instance. Runs of one label give their\n"
        "median, in a band from quartile to quartile.",
        {"Axes",
         {{"iterations", "", "in place of seconds"},
          {"cheapest", "", "the least cost in place of the hypervolume"}}});
    const auto line = CommandLine::parse(syntax, arguments);
    if (!line) return;
    const Destination destination = picture_destination(*line, ".svg");
    plot::Figure figure;
    for (const PlottedRuns& runs : runs_by_instance(*line)) {
        figure.panels.push_back(anytime_chart(runs, {line->has("iterations"), line->has("cheapest")}));
    }
    write_figure(std::move(figure), *line, destination);
}

void plot_routes(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-front plot routes INSTANCE FILE --output FILE.svg [flags]",
         "Draws the routes of a result or .sol file, in a panel per point.",
         {{"Routes", {point_flag("cheapest, knee and least-waiting")}}, figure_flags(), instance_flags()},
         2,
         2},
        arguments);
    if (!line) return;
    const Destination destination = picture_destination(*line, ".svg");
    const Instance instance = load_instance(*line, line->operands()[0]).instance;
    const auto front = load_solutions(line->operands()[1], Routes::read, &instance).solutions;
    const Arguments choices =
        line->has("point") ? line->all("point") : Arguments{"cheapest", "knee", "least-waiting"};
    const SiteMap map = site_map(instance);
    plot::Figure figure{.panel_height = 400};
    for (const int place : chosen_points(front, choices)) {
        figure.panels.push_back(route_chart(instance, map, front[place]));
    }
    write_figure(std::move(figure), *line, destination);
}

void plot_page(const Arguments& arguments) {
    const auto line =
        CommandLine::parse({"skd-front plot page INSTANCE FILE --output FILE.html [flags]",
                            "Writes one HTML page that needs no network. A click on a point of "
                            "the front shows its routes on the\n"
                            "map, and each vehicle's day with the waiting marked.",
                            {{"Page", {{"output", "FILE.html", "required"}}}, time_flags(), instance_flags()},
                            2,
                            2},
                           arguments);
    if (!line) return;
    const Destination destination = picture_destination(*line, ".html");
    const InstanceFile given = load_instance(*line, line->operands()[0]);
    const StoredResult front = load_solutions(line->operands()[1], Routes::read, &given.instance);
    const SlowWork work("making the page");
    destination.write(front_page(given.instance, front.solutions, time_style(*line, given)));
}

}  // namespace

void plot_command(const Arguments& arguments) {
    run_subcommand("skd-front plot",
                   {{"fronts", "SVG of fronts, together or side by side", plot_fronts},
                    {"routes", "SVG of the routes of chosen points", plot_routes},
                    {"anytime", "SVG of how runs improved with time", plot_anytime},
                    {"page", "HTML in which a click on a point shows its routes and timeline", plot_page}},
                   arguments);
}

}  // namespace skd
