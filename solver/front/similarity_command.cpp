#include "solver/api/solve.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/front/commands.hpp"
#include "solver/front/destination.hpp"
#include "solver/front/similarity.hpp"
#include "solver/plot/chart.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/table.hpp"

namespace skd {
namespace {

constexpr int least_sample = neighbourhood_sizes.back() + 1;

Syntax similarity_syntax() {
    Syntax syntax{
        "skd-front similarity INSTANCE [flags]",
        "Runs an algorithm (mols, unless --preset, --config or --algorithm says otherwise) and samples the\n"
        "solutions that it visits. Splits them by Pareto rank into regions, r0 being the best, and prints "
        "the\n"
        "share of arcs that a solution has in common with the R nearest in cost and waiting, and with any "
        "other.",
        run_flags(), 1, 1};
    std::erase_if(syntax.groups.front().flags,
                  [](const Flag& flag) { return flag.name == "output" || flag.name == "reference"; });
    syntax.groups.insert(
        syntax.groups.begin(),
        {"Study",
         {{"runs", "N", "how many runs to pool, each with the next seed and the whole budget (default: 1)"},
          {"sample", "N", "how many of the visited solutions a sample holds (default: 2500)"},
          {"repeats", "N", "how many samples to average over (default: 10)"},
          {"csv", "", "print the similarities as CSV (default: as aligned text)"},
          {"output", "FILE.svg",
           "also draw the regions and their similarities in this file (default: none)"}}});
    return syntax;
}

void sample_visits(const CommandLine& line, const Instance& instance, Configuration configuration,
                   VisitSample& sample) {
    const std::uint64_t first_seed = run_settings(instance, configuration).seed;
    const std::int64_t runs = line.integer("runs", 1, 1000).value_or(1);
    RunOptions options = run_options(line);
    options.observe = [&](const Solution& solution) { sample.see(solution); };
    ProgressBar bar;
    for (std::int64_t done = 0; done < runs; ++done) {
        options.report = [&](const TracePoint& /*state*/, double progress) {
            bar.show((static_cast<double>(done) + progress) / static_cast<double>(runs),
                     fmt::format("{} solutions visited", sample.visits()));
        };
        options.stopwatch = {};
        configuration.set("seed", std::to_string(first_seed + done));
        static_cast<void>(solve(instance, configuration, options));
    }
}

std::vector<Row> similarity_rows(const std::vector<RankRegion>& regions) {
    double members = 0;
    for (const RankRegion& region : regions) members += static_cast<double>(region.points.size());
    std::vector<Row> rows{{"region", "share"}};
    for (const int size : neighbourhood_sizes) rows.back().emplace_back(fmt::format("R={}", size));
    rows.back().emplace_back("any");
    for (const RankRegion& region : regions) {
        rows.push_back(
            {fmt::format("r{}", rows.size() - 1), static_cast<double>(region.points.size()) / members});
        rows.back().insert(rows.back().end(), region.to_nearest.begin(), region.to_nearest.end());
        rows.back().emplace_back(region.to_any);
    }
    return rows;
}

plot::Figure similarity_figure(const Instance& instance, const std::vector<RankRegion>& regions,
                               Random& random) {
    plot::Chart space{instance.name() + ": visited solutions", {"Cost"}, {"Waiting"}};
    plot::Chart curves{
        "Arcs shared with close solutions", {"Nearest solutions, R", true}, {"Mean similarity (%)"}};
    for (const RankRegion& region : regions) {
        std::vector<Objectives> points = region.points;
        random.keep_sample(points, 500);
        // The best region is drawn last, on top.
        const auto cloud = space.series.insert(
            space.series.begin(), {"", {}, plot::Style::scatter, plot::nth_look(curves.series.size())});
        for (const Point point : in_units(points, instance.conventions())) {
            cloud->data.push_back({point.cost, point.second});
        }
        curves.series.push_back({fmt::format("r{}", curves.series.size()), {}, plot::Style::marked_line});
        for (std::size_t size = 0; size < neighbourhood_sizes.size(); ++size) {
            curves.series.back().data.push_back(
                {static_cast<double>(neighbourhood_sizes.at(size)), 100 * region.to_nearest.at(size)});
        }
    }
    return {{space, curves}};
}

}  // namespace

void similarity_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(similarity_syntax(), arguments);
    if (!line) return;
    const auto sample_size = static_cast<int>(line->integer("sample", least_sample, 20'000).value_or(2500));
    const auto repeats = static_cast<int>(line->integer("repeats", 1, 100).value_or(10));
    const auto figure =
        line->has("output") ? std::optional(picture_destination(*line, ".svg")) : std::nullopt;
    Configuration configuration = configuration_from(*line);
    if (!line->has("preset") && !line->has("config") && !line->has("algorithm"))
        configuration.set("preset", "mols");
    const Instance instance = load_instance(*line, line->operands().front()).instance;

    VisitSample sample(static_cast<std::size_t>(sample_size) * repeats);
    sample_visits(*line, instance, configuration, sample);
    const auto members = sample.members();
    if (members.size() < least_sample) {
        fail(Fault::no_solution,
             "the study needs {} distinct solutions, and the search visited {}; allow more time or --runs",
             least_sample, members.size());
    }
    Random random(run_settings(instance, configuration).seed);
    const std::vector<RankRegion> regions =
        similarity_study(members, sample_size, repeats, random, SlowWork("comparing solutions").progress());
    if (figure) figure->write(plot::to_svg(similarity_figure(instance, regions, random)));
    const auto rows = similarity_rows(regions);
    fmt::print("{}",
               line->has("csv")
                   ? csv_text(rows)
                   : fmt::format("{}: sampled from {} distinct solutions out of {} visits\n{}",
                                 instance.name(), members.size(), sample.visits(), aligned_text(rows, 3)));
}

}  // namespace skd
