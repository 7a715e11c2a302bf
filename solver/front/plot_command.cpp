#include <map>
#include <set>

#include <boost/filesystem/operations.hpp>

#include "solver/cli/progress_bar.hpp"
#include "solver/front/commands.hpp"
#include "solver/front/destination.hpp"
#include "solver/front/front_loader.hpp"
#include "solver/front/page.hpp"
#include "solver/front/run_charts.hpp"
#include "solver/front/shared_flags.hpp"
#include "solver/front/site_map.hpp"

namespace skd {
namespace {

FlagGroup figure_flags() {
    return {
        "Figure",
        {{"output", "FILE.svg", "the file to write the figure to (required)"},
         {"title", "TEXT", "a panel's title; give it once per panel (default: says what is drawn)", "", true},
         {"columns", "N", "how many panels stand in a row (default: 3)"},
         {"width", "PIXELS", "the width of each panel; text keeps its size (default: 400)"},
         {"height", "PIXELS", "the height of each panel (default: 300, or 400 for routes)"},
         {"x-range", "LOW,HIGH", "the part of the horizontal axis to show (default: all the data)"},
         {"y-range", "LOW,HIGH", "the part of the vertical axis to show (default: all the data)"}}};
}

void limit_axis(plot::Axis& axis, const CommandLine& line, const std::string& flag) {
    const auto range = number_list(line, flag, "LOW,HIGH");
    if (range.empty()) return;
    if (range[0] >= range[1] || !axis.shows(range[0])) {
        fail(Fault::bad_setting, "--{} needs LOW under HIGH, and above 0 on a logarithmic axis", flag);
    }
    axis.low = range[0];
    axis.high = range[1];
}

/// With the titles, ranges and sizes that figure_flags() give.
void write_figure(plot::Figure figure, const CommandLine& line, const Destination& destination) {
    const Arguments titles = line.all("title");
    if (!titles.empty() && titles.size() != figure.panels.size()) {
        fail(Fault::bad_setting, "give one --title per panel: {}, not {}", figure.panels.size(),
             titles.size());
    }
    for (std::size_t panel = 0; panel < titles.size(); ++panel) figure.panels[panel].title = titles[panel];
    for (plot::Chart& chart : figure.panels) {
        limit_axis(chart.x, line, "x-range");
        limit_axis(chart.y, line, "y-range");
    }
    figure.columns = static_cast<int>(line.integer("columns", 1, 100).value_or(figure.columns));
    figure.panel_width = line.real("width", 160, 10'000).value_or(figure.panel_width);
    figure.panel_height = line.real("height", 120, 10'000).value_or(figure.panel_height);
    const SlowWork work("drawing");
    destination.write(plot::to_svg(figure));
}

FlagGroup label_flags() {
    return {
        "Legend",
        {choice_flag("by", {"file", "folder", "preset"},
                     "label each run by its file, folder or preset; runs of one label are one series "
                     "(default: file)"),
         {"label", "TEXT", "a file's label; give it once per file, in order (default: its name)", "", true}}};
}

enum class LabelSource : std::uint8_t { file, folder, preset };

std::string label_of(const Path& file, const RunRecord& record, LabelSource source) {
    if (source == LabelSource::folder)
        return weakly_canonical(absolute(file).parent_path()).filename().string();
    if (source == LabelSource::preset && record.preset) return *record.preset;
    return source == LabelSource::preset && !record.trace.empty() ? "default" : file.stem().string();
}

/// Files of one name in different folders are different series.
void tell_namesakes_apart(PlottedRuns& runs) {
    std::map<std::string, std::set<std::string>> sources;
    for (const PlottedRun& run : runs) sources[run.label].insert(run.source);
    for (PlottedRun& run : runs) {
        if (sources[run.label].size() > 1) run.label = run.source;
    }
}

/// The runs in the files that the operands name, labelled as label_flags() say.
std::vector<PlottedRuns> runs_by_instance(const CommandLine& line) {
    const Arguments labels = line.all("label");
    if (!labels.empty() && (labels.size() != line.operands().size() || line.has("by"))) {
        fail(Fault::bad_setting, "give one --label for each of the {} files, and no --by",
             line.operands().size());
    }
    const auto source = static_cast<LabelSource>(line.choice("by").value_or(0));
    PlottedRuns runs;
    auto given_label = labels.begin();
    for_each_file(line.operands(), [&](const std::string& file, const Progress& /*progress*/) {
        const StoredResult result = load_front(file, Routes::skip);
        const std::string label = labels.empty() ? label_of(file, result.record, source) : *given_label++;
        for (NamedFront& run : runs_of(result, file))
            runs.push_back({file, label, result.record, std::move(run.points)});
    });
    std::vector<PlottedRuns> groups = by_instance(std::move(runs));
    if (labels.empty() && source == LabelSource::file) std::ranges::for_each(groups, tell_namesakes_apart);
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

Syntax runs_syntax(std::string usage, std::string description, FlagGroup own) {
    return {std::move(usage),
            std::move(description),
            {std::move(own), label_flags(), figure_flags()},
            1,
            any_number};
}

void plot_fronts(const Arguments& arguments) {
    const Syntax syntax = runs_syntax(
        "skd-front plot fronts FILE... --output FILE.svg [flags]",
        "Draws results and front texts, in a panel per instance.",
        {"Fronts",
         {{"reference", "FRONT", "also draw this reference front, as a grey line (default: none)"},
          {"separate", "", "draw each label in a panel of its own, on common axes"}}});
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
         {{"iterations", "", "draw against iterations (default: against seconds)"},
          {"cheapest", "", "draw the cost of the cheapest solution (default: the hypervolume)"}}});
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
    const SiteMap map = site_map(instance);
    plot::Figure figure{.panel_height = 400};
    for (const int index : chosen_points(*line, points_of(front), {"cheapest", "knee", "least-waiting"}))
        figure.panels.push_back(route_chart(instance, map, front[index]));
    write_figure(std::move(figure), *line, destination);
}

void plot_page(const Arguments& arguments) {
    const FlagGroup own{"Page", {{"output", "FILE.html", "the file to write the page to (required)"}}};
    const auto line = CommandLine::parse(
        {"skd-front plot page INSTANCE FILE --output FILE.html [flags]",
         "Writes one HTML page that needs no network. A click on a point of the front shows its routes on\n"
         "the map, and each vehicle's day with the waiting marked.",
         {own, time_flags(), instance_flags()},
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
                   {{"fronts", "draw fronts, together or side by side, as SVG", plot_fronts},
                    {"routes", "draw the routes of chosen points on a map, as SVG", plot_routes},
                    {"anytime", "draw how runs improved with time, as SVG", plot_anytime},
                    {"page", "write an HTML page on which a click on a point shows its routes", plot_page}},
                   arguments);
}

}  // namespace skd
