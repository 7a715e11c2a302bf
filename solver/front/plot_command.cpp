#include <set>

#include <boost/filesystem/operations.hpp>

#include "solver/cli/instance_flags.hpp"
#include "solver/front/commands.hpp"
#include "solver/front/destination.hpp"
#include "solver/front/front_loader.hpp"
#include "solver/front/page.hpp"
#include "solver/front/point_choice.hpp"
#include "solver/front/route_chart.hpp"
#include "solver/front/run_charts.hpp"
#include "solver/front/shared_flags.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

enum class LabelSource : std::uint8_t { file, folder, preset };

FlagGroup figure_flags() {
    return {"Figure",
            {{"output", "FILE.svg", "required"},
             {"title", "TEXT", "of a panel; give it once per panel", "", true},
             {"columns", "N", "panels in a row (default 3)"},
             {"width", "PIXELS", "of a panel (default 400); text keeps its size"},
             {"height", "PIXELS", "of a panel (default 300, and 400 for routes)"},
             {"x-range", "LOW,HIGH", "the part of the axis to show"},
             {"y-range", "LOW,HIGH", "likewise"}}};
}

FlagGroup label_flags() {
    return {"Legend",
            {{"by", "WHAT", "label by file (default), folder or preset; files of one label are one series"},
             {"label", "TEXT", "or name the files yourself; give it once per file", "", true}}};
}

void limit_axis(plot::Axis& axis, const CommandLine& line, const std::string& flag) {
    const auto range = number_list(line, flag, "LOW,HIGH");
    if (range.empty()) return;
    if (range[0] >= range[1] || !axis.shows(range[0])) {
        fail(ExitCode::usage, "--{} needs LOW under HIGH, and above 0 on a logarithmic axis", flag);
    }
    axis.low = range[0];
    axis.high = range[1];
}

void write_figure(plot::Figure figure, const CommandLine& line, const Destination& destination) {
    const Arguments titles = line.all("title");
    if (!titles.empty() && titles.size() != figure.panels.size()) {
        fail(ExitCode::usage, "give one --title per panel: {}, not {}", figure.panels.size(), titles.size());
    }
    for (std::size_t panel = 0; panel < titles.size(); ++panel) figure.panels[panel].title = titles[panel];
    for (plot::Chart& chart : figure.panels) {
        limit_axis(chart.x, line, "x-range");
        limit_axis(chart.y, line, "y-range");
    }
    figure.columns = static_cast<int>(line.integer("columns", 1, 100).value_or(figure.columns));
    figure.panel_width = line.real("width", 160, 10'000).value_or(figure.panel_width);
    figure.panel_height = line.real("height", 120, 10'000).value_or(figure.panel_height);
    destination.write(plot::to_svg(figure));
}

std::string label_of(const PlottedRun& run, LabelSource source) {
    if (source == LabelSource::file) return Path(run.source).stem().string();
    if (source == LabelSource::folder) {
        return weakly_canonical(absolute(Path(run.source)).parent_path()).filename().string();
    }
    return run.record.preset.value_or(run.record.trace.empty() ? label_of(run, LabelSource::file)
                                                               : "default");
}

/// Files of one name in different folders are different series.
void tell_namesakes_apart(PlottedRuns& runs) {
    std::multiset<std::string> labels;
    for (const PlottedRun& run : runs) labels.insert(run.label);
    for (PlottedRun& run : runs) {
        if (labels.count(run.label) > 1) run.label = run.source;
    }
}

std::vector<PlottedRuns> runs_by_instance(const CommandLine& line) {
    const Arguments labels = line.all("label");
    if (!labels.empty() && (labels.size() != line.operands().size() || line.has("by"))) {
        fail(ExitCode::usage, "give one --label for each of the {} files, and no --by",
             line.operands().size());
    }
    const auto source = static_cast<LabelSource>(line.choice("by", {"file", "folder", "preset"}).value_or(0));
    PlottedRuns runs;
    for (const std::string& file : line.operands()) {
        const StoredResult result = load_front(file, Routes::skip);
        PlottedRun run{file, "", result.record, non_dominated(result.points())};
        run.label = labels.empty() ? label_of(run, source) : labels[runs.size()];
        runs.push_back(std::move(run));
    }
    std::vector<PlottedRuns> groups = by_instance(std::move(runs));
    if (labels.empty() && source == LabelSource::file)
        std::for_each(groups.begin(), groups.end(), tell_namesakes_apart);
    return groups;
}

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

void plot_fronts(const Arguments& arguments) {
    const auto line = CommandLine::parse({"skd-front plot fronts FILE... --output FILE.svg [flags]",
                                          "Draws results and front texts, in a panel per instance.",
                                          {{"Fronts",
                                            {{"reference", "FRONT", "draw this front as a grey line"},
                                             {"separate", "", "a panel per label, on common axes"}}},
                                           label_flags(),
                                           figure_flags()},
                                          1,
                                          any_number},
                                         arguments);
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
    const auto line = CommandLine::parse({"skd-front plot anytime RESULT... --output FILE.svg [flags]",
                                          "Draws how runs improved with time, in a panel per instance. Runs "
                                          "of one label give their median, in\n"
                                          "a band from quartile to quartile.",
                                          {{"Axes",
                                            {{"iterations", "", "in place of seconds"},
                                             {"cheapest", "", "the least cost in place of the hypervolume"}}},
                                           label_flags(),
                                           figure_flags()},
                                          1,
                                          any_number},
                                         arguments);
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
    const Instance instance = read_instance(line->operands()[0], instance_options(*line));
    const auto front = load_solutions(line->operands()[1], Routes::read, &instance);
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
                            {{"Page", {{"output", "FILE.html", "required"}, clock_flag()}}, instance_flags()},
                            2,
                            2},
                           arguments);
    if (!line) return;
    const Destination destination = picture_destination(*line, ".html");
    const Instance instance = read_instance(line->operands()[0], instance_options(*line));
    destination.write(front_page(instance, load_solutions(line->operands()[1], Routes::read, &instance),
                                 time_style(*line)));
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
