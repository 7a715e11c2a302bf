// The two studies of a finished race, which say how much each parameter mattered.
#include <algorithm>

#include <fmt/ranges.h>

#include "irace/tune/commands.hpp"
#include "irace/tune/progress.hpp"
#include "irace/tune/report.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/experiment/statistics/sample.hpp"
#include "solver/plot/chart.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

constexpr std::int64_t usual_sample = 20;

Syntax study_syntax(std::string_view name, const std::string& description) {
    const Flag sample{
        "sample", "N",
        fmt::format("how many of the training instances the study runs on (default {})", usual_sample)};
    return {
        fmt::format("skd-tune {} DIR [flags]", name), description, {{"Flags", {sample, jobs_flag()}}}, 1, 1};
}

/// Evenly spread over the training list, and so over its classes.
Arguments sampled_instances(const Tuning& tuning, const CommandLine& line) {
    const Arguments all = tuning.list("train.txt");
    Arguments sample(std::min(line.integer("sample", 1, 1'000'000).value_or(usual_sample), std::ssize(all)));
    for (std::size_t index = 0; index < sample.size(); ++index)
        sample[index] = all[index * all.size() / sample.size()];
    return sample;
}

/// Prints the table, and writes NAME.csv and NAME.svg.
void publish_study(const Tuning& tuning, const std::string& name, const std::vector<Row>& rows,
                   const plot::Figure& figure) {
    const Path stem = tuning.folder() / name;
    write_file(stem.string() + ".csv", csv_text(rows));
    write_file(stem.string() + ".svg", plot::to_svg(figure));
    print_table(rows);
    fmt::print("\nWrote {0}.csv and {0}.svg\n", stem.string());
}

/// The costs of one parameter's values, all else being as in the elite.
struct Sweep {
    std::string name;
    Arguments values;
    std::vector<Costs> costs;

    [[nodiscard]] double spread() const {
        plot::Interval means;
        for (const Costs& sample : costs) means.include(mean(sample));
        return means.length();
    }
};

/// One sweep for each parameter, those of most effect first.
std::vector<Sweep> sweeps_around(const Configuration& elite, const Tuning& tuning,
                                 const Arguments& instances) {
    const std::vector<Configuration> changes = single_changes(tuning);
    std::vector<Configuration> neighbours;
    neighbours.reserve(changes.size());
    for (const Configuration& change : changes) neighbours.push_back(on_top_of(elite, change));
    const std::vector<Costs> costs = tuning.evaluate(neighbours, instances, "neighbours");
    std::vector<Sweep> sweeps;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        for (const auto& [name, value] : changes[index].entries()) {
            if (sweeps.empty() || sweeps.back().name != name) sweeps.push_back({name});
            sweeps.back().values.push_back(value);
            sweeps.back().costs.push_back(costs[index]);
        }
    }
    std::ranges::sort(sweeps, {}, [](const Sweep& sweep) { return std::pair(-sweep.spread(), sweep.name); });
    return sweeps;
}

plot::Figure sweep_figure(const std::vector<Sweep>& sweeps, const Configuration& elite,
                          const Costs& baseline) {
    plot::Figure figure{.panel_height = 240};
    for (const Sweep& sweep : sweeps) {
        plot::BoxSeries boxes;
        for (const Costs& costs : sweep.costs) boxes.samples.push_back(paired_differences(costs, baseline));
        figure.panels.push_back(
            {.title = fmt::format("{} (elite: {})", sweep.name, elite.entries().at(sweep.name)),
             .x = {.categories = sweep.values},
             .y = {.label = "cost minus the elite's"},
             .boxes = {boxes}});
    }
    return figure;
}

/// Such as "subproblems=8". It is empty for a step that sets nothing new.
std::string change_between(const Configuration& before, const Configuration& after) {
    auto old = before.entries();
    Arguments changes;
    for (const auto& [name, value] : after.entries()) {
        if (old[name] != value) changes.push_back(fmt::format("{}={}", name, value));
    }
    return fmt::format("{}", fmt::join(changes, " "));
}

std::vector<AblationStep> ablation_steps(const Tuning& tuning, const Arguments& instances) {
    fmt::print(stderr, "Ablating under irace {}; its output goes to {}.\n", irace_versions(tuning).installed,
               (tuning.folder() / "ablation.log").string());
    AblationProgress progress;
    ProgressBar bar;
    return run_ablation(tuning, instances, [&](std::string_view line) {
        progress.read(line);
        bar.show(progress.share(), progress.text());
    });
}

}  // namespace

void sensitivity_command(const Arguments& arguments) {
    const Syntax syntax = study_syntax(
        "sensitivity",
        "Changes one parameter of the best elite of the finished tuning in DIR at a time, to each of its\n"
        "listed values or to five points of its range, and compares the costs with the elite's.");
    const auto line = CommandLine::parse(syntax, arguments);
    if (!line) return;
    const Tuning tuning(*line);
    const Configuration elite = final_elites(tuning).front().tuned;
    const Arguments instances = sampled_instances(tuning, *line);
    const Costs baseline = tuning.evaluate({elite}, instances, "the elite").front();
    const std::vector<Sweep> sweeps = sweeps_around(elite, tuning, instances);

    std::vector<Row> rows{with_comparison_titles({"parameter", "value"})};
    for (const Sweep& sweep : sweeps) {
        for (std::size_t index = 0; index < sweep.values.size(); ++index) {
            rows.push_back(with_comparison({sweep.name, sweep.values[index]}, sweep.costs[index], baseline));
        }
    }
    fmt::print("Against the best elite on {}, the parameters of most effect first:\n\n",
               counted(instances.size(), "instance"));
    publish_study(tuning, "sensitivity", rows, sweep_figure(sweeps, elite, baseline));
}

void ablation_command(const Arguments& arguments) {
    const Syntax syntax = study_syntax(
        "ablation",
        "Runs irace's ablation on the finished tuning in DIR. It goes from the race's first configuration\n"
        "to the best elite, one parameter at a time, and takes the most useful change first.");
    const auto line = CommandLine::parse(syntax, arguments);
    if (!line) return;
    const Tuning tuning(*line);
    static_cast<void>(final_elites(tuning));  // fails unless the race has finished
    const std::vector<AblationStep> steps = ablation_steps(tuning, sampled_instances(tuning, *line));
    if (steps.empty()) {
        fmt::print("The first configuration won the race, so there is no change to study.\n");
        return;
    }

    std::vector<Row> rows{with_comparison_titles({"step"})};
    plot::Chart chart{.title = "From the first configuration to the best elite",
                      .x = {.label = "cost minus that at the start"}};
    plot::BoxSeries& boxes = chart.boxes.emplace_back();
    const AblationStep* before = &steps.front();
    for (const AblationStep& step : steps) {
        const std::string change = &step == before ? "start" : change_between(before->tuned, step.tuned);
        if (change.empty()) continue;
        rows.push_back(with_comparison({change}, step.costs, before->costs));
        chart.y.categories.push_back(change);
        boxes.samples.push_back(paired_differences(step.costs, steps.front().costs));
        before = &step;
    }
    const double height = 100 + 28 * static_cast<double>(boxes.samples.size());
    fmt::print("Each step against the one before, over {} runs:\n\n", steps.front().costs.size());
    publish_study(tuning, "ablation", rows, {.panels = {chart}, .panel_width = 640, .panel_height = height});
}

}  // namespace skd
