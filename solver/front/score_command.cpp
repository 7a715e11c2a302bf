#include <algorithm>

#include "solver/front/commands.hpp"
#include "solver/front/destination.hpp"
#include "solver/front/front_loader.hpp"
#include "solver/front/shared_flags.hpp"
#include "solver/io/text_table.hpp"
#include "solver/model/errors.hpp"
#include "solver/pareto/indicators.hpp"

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
          {{"reference", "FRONT", "a result or front text (default: the files' non-dominated points)"},
           {"bounds", bounds_pattern,
            "the ideal point and the corner (default: the reference's box and a margin)"},
           {"raw", "", "hv, igd, igd+ and epsilon in the files' units, not normalised by the bounds"},
           {"pairs", "",
            "in place of the indicators, the share of each column's front that each row covers"}}},
         {"Output",
          {{"csv", "", "CSV with every digit, as also for an output named .csv"},
           {"output", "FILE", "in place of stdout"}}}},
        1,
        any_number};
}

Bounds scoring_bounds(const CommandLine& line, const Front& reference) {
    const auto numbers = number_list(line, "bounds", bounds_pattern);
    if (numbers.empty()) return bounds_around(reference);
    const Bounds bounds{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    if (bounds.corner.cost <= bounds.ideal.cost || bounds.corner.waiting <= bounds.ideal.waiting) {
        fail(ExitCode::usage, "--bounds needs the corner beyond the ideal point in both objectives");
    }
    return bounds;
}

Front scoring_reference(const CommandLine& line, const std::vector<Front>& fronts, OneInstance& instance) {
    Front reference;
    if (const auto path = line.text("reference")) {
        const StoredResult result = load_front(*path, Routes::skip);
        instance.require(result.record.instance, *path);
        reference = result.points();
    } else {
        for (const Front& front : fronts) reference = merged(reference, front);
    }
    if (reference.empty()) fail(ExitCode::bad_input, "there is no point to make a reference front of");
    return reference;
}

std::vector<Row> indicator_rows(const Arguments& files, const std::vector<Front>& fronts,
                                const Yardstick& yardstick, bool raw) {
    const Point corner = yardstick.bounds().corner;
    std::vector<Row> rows{{"file", "points", "beyond", "cheapest", "hv", "hv_gap%", "uhv", "igd", "igd+",
                           "epsilon", "coverage"}};
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Front& front = fronts[index];
        const Indicators score = yardstick.measure(front, raw ? Units::of_the_files : Units::normalised);
        const auto beyond = std::count_if(front.begin(), front.end(), [&](Point point) {
            return point.cost >= corner.cost || point.waiting >= corner.waiting;
        });
        rows.push_back({files[index], std::ssize(front), beyond, front.empty() ? Cell{} : front.front().cost,
                        score.hypervolume, score.hypervolume_gap, score.uhv, score.igd, score.igd_plus,
                        score.epsilon, score.coverage});
    }
    return rows;
}

std::vector<Row> coverage_rows(const Arguments& files, const std::vector<Front>& fronts) {
    std::vector<Row> rows{{"covers"}};
    rows.front().insert(rows.front().end(), files.begin(), files.end());
    for (std::size_t index = 0; index < files.size(); ++index) {
        Row& row = rows.emplace_back(Row{files[index]});
        for (const Front& other : fronts) row.emplace_back(coverage(fronts[index], other));
    }
    return rows;
}

}  // namespace

void score_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(score_syntax(), arguments);
    if (!line) return;
    const Destination destination(*line);
    OneInstance instance;
    std::vector<Front> fronts;
    for (const std::string& file : line->operands()) {
        const StoredResult result = load_front(file, Routes::skip);
        instance.require(result.record.instance, file);
        fronts.push_back(non_dominated(result.points()));
    }
    const bool csv = line->has("csv") || destination.has_extension(".csv");
    if (line->has("pairs")) {
        const auto rows = coverage_rows(line->operands(), fronts);
        destination.write(csv ? csv_text(rows) : aligned_text(rows));
        return;
    }
    const Front reference = scoring_reference(*line, fronts, instance);
    const Yardstick yardstick(reference, scoring_bounds(*line, reference));
    const auto rows = indicator_rows(line->operands(), fronts, yardstick, line->has("raw"));
    const auto& [ideal, corner] = yardstick.bounds();
    destination.write(csv ? csv_text(rows)
                          : fmt::format("Reference of {} points; bounds {:.10g},{:.10g},{:.10g},{:.10g}\n{}",
                                        yardstick.reference().size(), ideal.cost, ideal.waiting, corner.cost,
                                        corner.waiting, aligned_text(rows)));
}

}  // namespace skd
