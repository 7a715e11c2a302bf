#include <algorithm>

#include "solver/cli/progress_bar.hpp"
#include "solver/front/commands.hpp"
#include "solver/front/destination.hpp"
#include "solver/front/front_loader.hpp"
#include "solver/front/shared_flags.hpp"
#include "solver/pareto/indicators.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/table.hpp"

namespace skd {
namespace {

constexpr const char* bounds_pattern = "COST,WAITING,COST,WAITING";

Syntax score_syntax() {
    return {
        "skd-front score FILE... [flags]",
        "Scores results or front texts of one instance against a common reference front. Higher is better\n"
        "for hv, uhv and coverage, and lower for the others. 'beyond' counts the points that add nothing to\n"
        "hv, as they lie past the corner of the bounds.",
        {{"Scoring",
          {{"reference", "FRONT",
            "the reference front, as a result or front text (default: the non-dominated points of all the "
            "files)"},
           {"bounds", bounds_pattern,
            "the ideal point and the corner of the box in which hypervolume is measured (default: the "
            "reference front's box, with a margin)"},
           {"raw", "", "give hv, igd, igd+ and epsilon in the files' units (default: normalised)"},
           {"pairs", "",
            "print only a table of the share of each column's front that each row's front dominates or "
            "equals"}}},
         {"Output",
          {{"csv", "", "write CSV with every digit (default: only for an output named .csv)"},
           {"output", "FILE", "the file to write the table to (default: stdout)"}}}},
        1,
        any_number};
}

Bounds scoring_bounds(const CommandLine& line, const Front& reference) {
    const auto numbers = number_list(line, "bounds", bounds_pattern);
    if (numbers.empty()) return bounds_around(reference);
    const Bounds bounds{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    if (bounds.corner.cost <= bounds.ideal.cost || bounds.corner.second <= bounds.ideal.second) {
        fail(Fault::bad_setting, "--bounds needs the corner beyond the ideal point in both objectives");
    }
    return bounds;
}

Front scoring_reference(const CommandLine& line, const std::vector<NamedFront>& fronts,
                        OneInstance& instance) {
    Front reference;
    if (const auto path = line.text("reference")) {
        const StoredResult result = load_front(*path, Routes::skip);
        instance.require(result.record.instance, *path);
        reference = result.points();
    } else {
        const SlowWork work("making the reference front");
        for (const NamedFront& front : fronts) {
            report_progress(work.progress(), &front - fronts.data(), fronts.size());
            reference = merged(reference, front.points);
        }
    }
    if (reference.empty()) fail(Fault::bad_input, "there is no point to make a reference front of");
    return reference;
}

std::vector<Row> indicator_rows(const std::vector<NamedFront>& fronts, const ReferenceFront& reference_front,
                                bool raw) {
    const Point corner = reference_front.bounds().corner;
    std::vector<Row> rows{{"file", "points", "beyond", "cheapest", "hv", "hv_gap%", "uhv", "igd", "igd+",
                           "epsilon", "coverage"}};
    const SlowWork work("scoring");
    for (const auto& [name, front] : fronts) {
        report_progress(work.progress(), rows.size() - 1, fronts.size());
        const Indicators score =
            reference_front.measure(front, raw ? Units::of_the_files : Units::normalised);
        const auto beyond = std::ranges::count_if(
            front, [&](Point point) { return point.cost >= corner.cost || point.second >= corner.second; });
        rows.push_back({name, std::ssize(front), beyond, front.empty() ? Cell{} : front.front().cost,
                        score.hypervolume, score.hypervolume_gap, score.uhv, score.igd, score.igd_plus,
                        score.epsilon, score.coverage});
    }
    return rows;
}

std::vector<Row> coverage_rows(const std::vector<NamedFront>& fronts) {
    std::vector<Row> rows{{"covers"}};
    const SlowWork work("scoring");
    for (const auto& [name, front] : fronts) {
        report_progress(work.progress(), rows.size() - 1, fronts.size());
        rows.front().emplace_back(name);
        Row& row = rows.emplace_back(Row{name});
        for (const NamedFront& other : fronts) row.emplace_back(coverage(front, other.points));
    }
    return rows;
}

}  // namespace

void score_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(score_syntax(), arguments);
    if (!line) return;
    const Destination destination(*line);
    OneInstance instance;
    std::vector<NamedFront> fronts;
    for_each_file(line->operands(), [&](const std::string& file, const Progress& /*progress*/) {
        const StoredResult result = load_front(file, Routes::skip);
        instance.require(result.record.instance, file);
        for (NamedFront& run : runs_of(result, file)) fronts.push_back(std::move(run));
    });
    const bool csv = line->has("csv") || destination.has_extension(".csv");
    if (line->has("pairs")) {
        const auto rows = coverage_rows(fronts);
        destination.write(csv ? csv_text(rows) : aligned_text(rows));
        return;
    }
    const Front reference = scoring_reference(*line, fronts, instance);
    const ReferenceFront reference_front(reference, scoring_bounds(*line, reference));
    const auto rows = indicator_rows(fronts, reference_front, line->has("raw"));
    const auto& [ideal, corner] = reference_front.bounds();
    destination.write(csv ? csv_text(rows)
                          : fmt::format("Reference of {} points; bounds {:.10g},{:.10g},{:.10g},{:.10g}\n{}",
                                        reference_front.reference().size(), ideal.cost, ideal.second,
                                        corner.cost, corner.second, aligned_text(rows)));
}

}  // namespace skd
