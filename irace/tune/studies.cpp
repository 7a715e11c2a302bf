#include <algorithm>
#include <fstream>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "irace/tune/commands.hpp"
#include "irace/tune/comparison.hpp"
#include "irace/tune/workers.hpp"
#include "solver/io/output_file.hpp"
#include "solver/io/text.hpp"
#include "solver/plot/chart.hpp"

namespace skd {
namespace {

constexpr std::int64_t usual_sample = 20;

std::optional<CommandLine> parse_study(const std::string& name, const std::string& description,
                                       const Arguments& arguments) {
    const Flag sample{"sample", "N", fmt::format("training instances to run on (default {})", usual_sample)};
    return CommandLine::parse(
        {fmt::format("skd-tune {} DIR [flags]", name), description, {{"Flags", {sample, jobs_flag()}}}, 1, 1},
        arguments);
}

/// Evenly spread over the list, and so over its classes.
Arguments sampled_instances(const Tuning& tuning, const CommandLine& line) {
    const Arguments all = tuning.list("train.txt");
    Arguments sample(
        std::min<std::size_t>(line.integer("sample", 1, 1'000'000).value_or(usual_sample), all.size()));
    for (std::size_t index = 0; index < sample.size(); ++index)
        sample[index] = all[index * all.size() / sample.size()];
    return sample;
}

void publish(const Tuning& tuning, const std::string& name, const std::vector<Row>& rows,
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
        for (const Costs& sample : costs) means.include(mean_of(sample));
        return means.length();
    }
};

/// Those of most effect first.
std::vector<Sweep> sweeps_around(const Configuration& elite, const Tuning& tuning,
                                 const Arguments& instances) {
    std::vector<Configuration> changes;
    std::vector<Configuration> neighbours;
    for (const Arguments& flag : tuning.ask_r({"tell_neighbours"})) {
        changes.push_back(configuration_of_flags(flag));
        neighbours.emplace_back(elite).override_with(changes.back());
    }
    const std::vector<Costs> costs = tuning.evaluate(neighbours, instances, "neighbours");
    std::vector<Sweep> sweeps;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        for (const auto& [name, value] : changes[index].values()) {
            if (sweeps.empty() || sweeps.back().name != name) sweeps.push_back({std::string(name)});
            sweeps.back().values.push_back(value);
            sweeps.back().costs.push_back(costs[index]);
        }
    }
    std::sort(sweeps.begin(), sweeps.end(), [](const Sweep& a, const Sweep& b) {
        return std::pair(-a.spread(), a.name) < std::pair(-b.spread(), b.name);
    });
    return sweeps;
}

plot::Figure sweep_figure(const std::vector<Sweep>& sweeps, const Configuration& elite,
                          const Costs& baseline) {
    plot::Figure figure{.panel_height = 240};
    for (const Sweep& sweep : sweeps) {
        plot::BoxSeries boxes;
        for (const Costs& costs : sweep.costs) boxes.samples.push_back(differences(costs, baseline));
        figure.panels.push_back(
            {.title = fmt::format("{} (elite: {})", sweep.name, elite.values().at(sweep.name)),
             .x = {.categories = sweep.values},
             .y = {.label = "cost minus the elite's"},
             .boxes = {boxes}});
    }
    return figure;
}

struct AblationStep {
    std::string change;
    Costs costs;
};

std::string change_between(const Configuration& before, const Configuration& after) {
    Arguments changes;
    for (const auto& [name, value] : after.values()) {
        const auto old = before.values().find(name);
        if (old == before.values().end() || old->second != value)
            changes.push_back(fmt::format("{}={}", name, value));
    }
    return fmt::format("{}", fmt::join(changes, " "));
}

std::vector<AblationStep> ablation_steps(const Tuning& tuning, const Arguments& instances) {
    Arguments call{"ablate", std::to_string(tuning.workers())};
    call.insert(call.end(), instances.begin(), instances.end());
    const Path log_path = tuning.folder() / "ablation.log";
    fmt::print(stderr, "Ablating under irace {}; its output goes to {}.\n", tuning.irace_version(),
               log_path.string());
    std::ofstream log(log_path.string());
    std::vector<AblationStep> steps;
    Configuration previous;
    for (const Arguments& words :
         tuning.ask_r(call, [&](std::string_view line) { log << line << '\n'
                                                             << std::flush; })) {
        const Configuration next = configuration_of_flags({words.begin() + 1, words.end()});
        AblationStep step{steps.empty() ? "start" : change_between(previous, next)};
        Arguments numbers;
        boost::split(numbers, words.front(), [](char letter) { return letter == ','; });
        for (const std::string& number : numbers) step.costs.push_back(parse_number(number).value());
        if (!step.change.empty()) steps.push_back(std::move(step));
        previous = next;
    }
    return steps;
}

plot::Figure ablation_figure(const std::vector<AblationStep>& steps) {
    plot::Chart chart{.title = "From the first configuration to the best elite",
                      .x = {.label = "cost minus that at the start"}};
    plot::BoxSeries& boxes = chart.boxes.emplace_back();
    for (const AblationStep& step : steps) {
        chart.y.categories.push_back(step.change);
        boxes.samples.push_back(differences(step.costs, steps.front().costs));
    }
    return {
        .panels = {chart}, .panel_width = 640, .panel_height = 100 + 28 * static_cast<double>(steps.size())};
}

}  // namespace

void sensitivity_command(const Arguments& arguments) {
    const auto line = parse_study("sensitivity",
                                  "Changes one parameter of the best elite at a time, to each of its levels "
                                  "or to five points of its range.",
                                  arguments);
    if (!line) return;
    const Tuning tuning(*line);
    const Configuration elite = tuning.final_elites().front().tuned;
    const Arguments instances = sampled_instances(tuning, *line);
    const Costs baseline = tuning.evaluate({elite}, instances, "the elite").front();
    const std::vector<Sweep> sweeps = sweeps_around(elite, tuning, instances);

    std::vector<Row> rows{with_comparison_titles({"parameter", "value"})};
    for (const Sweep& sweep : sweeps) {
        for (std::size_t index = 0; index < sweep.values.size(); ++index) {
            rows.push_back(with_comparison({sweep.name, sweep.values[index]}, sweep.costs[index], baseline));
        }
    }
    fmt::print("Against the best elite on {} instances, the parameters of most effect first:\n\n",
               instances.size());
    publish(tuning, "sensitivity", rows, sweep_figure(sweeps, elite, baseline));
}

void ablation_command(const Arguments& arguments) {
    const auto line = parse_study(
        "ablation",
        "Runs irace's ablation: from the defaults to the best elite, the most useful change first.",
        arguments);
    if (!line) return;
    const Tuning tuning(*line);
    if (tuning.final_elites().front().id == "1") {
        fmt::print("The first configuration won the race, so there is no change to study.\n");
        return;
    }
    const std::vector<AblationStep> steps = ablation_steps(tuning, sampled_instances(tuning, *line));

    std::vector<Row> rows{with_comparison_titles({"step"})};
    for (std::size_t index = 0; index < steps.size(); ++index) {
        rows.push_back(with_comparison({steps[index].change}, steps[index].costs,
                                       steps[index - (index > 0 ? 1 : 0)].costs));
    }
    fmt::print("Each step against the one before, over {} runs:\n\n", steps.front().costs.size());
    publish(tuning, "ablation", rows, ablation_figure(steps));
}

}  // namespace skd
