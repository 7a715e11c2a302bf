#include "solver/cli/progress_bar.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/formats/results/sol_file.hpp"
#include "solver/front/commands.hpp"
#include "solver/front/destination.hpp"
#include "solver/front/front_loader.hpp"
#include "solver/front/shared_flags.hpp"
#include "solver/front/timetable.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/table.hpp"

namespace skd {
namespace {

enum class ExportFormat : std::uint8_t { front, csv, sol, timetable, timetable_csv };

/// A front, and the indices in it of the points that are exported.
struct Selection {
    std::vector<StoredSolution> front;
    std::vector<int> indices;
};

Syntax export_syntax() {
    const Flag format =
        choice_flag("format", {"front", "csv", "sol", "timetable", "timetable-csv"},
                    "what to write:\nfront: a 'cost waiting' pair on each line\ncsv: number, cost, waiting "
                    "and vehicles of each point\n"
                    "sol: the routes of one point, as in CVRPLIB\ntimetable: each vehicle's stops and times\n"
                    "timetable-csv: all timetables as one table\n(default: csv or sol for an output so "
                    "named, or else front)");
    const Flag output{"output", "FILE", "the file to write (default: stdout)"};
    return {
        "skd-front export FILE [flags]",
        "Writes points of a result, front text or .sol file in another form. Dominated ones are left out.",
        {{"Output", {format, point_flag("all for the formats front and csv, or else cheapest"), output}},
         time_flags(),
         optional_instance_flags("check the routes against this instance, which timetables and .sol inputs "
                                 "need (default: trust the file)")},
        1,
        1};
}

ExportFormat export_format(const CommandLine& line, const Destination& destination) {
    using enum ExportFormat;
    const bool named_csv = destination.has_extension(".csv");
    if (const auto index = line.choice("format")) {
        const auto format = static_cast<ExportFormat>(*index);
        return format == timetable && named_csv ? timetable_csv : format;
    }
    if (destination.has_extension(".json"))
        fail(Fault::bad_setting, "export writes no JSON; skd-front merge does");
    if (named_csv) return csv;
    return destination.has_extension(".sol") ? sol : front;
}

Front selected_points(const Selection& selection) {
    Front points;
    for (const int index : selection.indices) points.push_back(selection.front[index].point);
    return points;
}

std::string exported_csv(const Selection& selection) {
    const bool has_routes = selection.front.front().vehicles > 0;
    std::vector<Row> rows{{"point", "cost", "waiting"}};
    if (has_routes) rows.back().emplace_back("vehicles");
    for (const int index : selection.indices) {
        const StoredSolution& solution = selection.front[index];
        rows.push_back({index + 1, solution.point.cost, solution.point.second});
        if (has_routes) rows.back().emplace_back(solution.vehicles);
    }
    return csv_text(rows);
}

std::string exported_sol(const Selection& selection, const std::string& source) {
    if (selection.indices.size() > 1)
        fail(Fault::bad_setting, "a .sol file holds one solution; choose one --point");
    const StoredSolution& solution = selection.front[selection.indices.front()];
    if (solution.routes.empty()) fail(Fault::bad_input, "{} holds no routes", source);
    return sol_text(solution.routes, solution.point.cost);
}

std::string exported_timetable(const Selection& selection, const Instance& instance, TimeStyle style) {
    const SlowWork work("drawing up timetables");
    std::string text;
    for (const int index : selection.indices) {
        report_progress(work.progress(), index, selection.front.size());
        const auto& [point, vehicles, routes] = selection.front[index];
        text += fmt::format("{}{}, point {} of {}: cost {}, waiting {}, vehicles {}\n",
                            text.empty() ? "" : "\n", instance.name(), index + 1, selection.front.size(),
                            point.cost, point.second, vehicles);
        for (std::size_t vehicle = 0; vehicle < routes.size(); ++vehicle) {
            std::vector<Row> rows = timetable_rows(instance, routes[vehicle], style);
            rows.insert(rows.begin(), timetable_titles(instance));
            text += fmt::format("\nVehicle {}\n{}", vehicle + 1, aligned_text(rows, 3));
        }
    }
    return text;
}

std::string exported_timetable_csv(const Selection& selection, const Instance& instance, TimeStyle style) {
    const auto line_of = [](const Row& lead, Row row) {
        row.insert(row.begin(), lead.begin(), lead.end());
        return csv_line(row);
    };
    std::string text = line_of({"point", "vehicle"}, timetable_titles(instance));
    const SlowWork work("drawing up timetables");
    for (const int index : selection.indices) {
        report_progress(work.progress(), index, selection.front.size());
        int vehicle = 0;
        for (const Tour& route : selection.front[index].routes) {
            const Row lead{index + 1, ++vehicle};
            for (Row& row : timetable_rows(instance, route, style)) text += line_of(lead, std::move(row));
        }
    }
    return text;
}

}  // namespace

void export_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(export_syntax(), arguments);
    if (!line) return;
    using enum ExportFormat;
    const Destination destination(*line, Destination::Replaces::front_text);
    const ExportFormat format = export_format(*line, destination);
    const auto given = optional_instance(*line);
    if (format == timetable || format == timetable_csv) {
        if (!given) fail(Fault::bad_setting, "a timetable needs --instance");
        require_utf8_names(given->instance);
    }
    const std::string& file = line->operands().front();
    const bool whole_front = format == front || format == csv;
    StoredResult result =
        load_solutions(file, whole_front ? Routes::skip : Routes::read, given ? &given->instance : nullptr);
    auto indices = chosen_points(*line, result.points(), {whole_front ? "all" : "cheapest"});
    const Selection selection{std::move(result.solutions), std::move(indices)};

    if (format == front) {
        destination.write(front_text(selected_points(selection)));
    } else if (format == csv) {
        destination.write(exported_csv(selection));
    } else if (format == sol) {
        destination.write(exported_sol(selection, file));
    } else {
        const auto exported = format == timetable ? exported_timetable : exported_timetable_csv;
        destination.write(exported(selection, given->instance, time_style(*line, *given)));
    }
}

}  // namespace skd
