#include <algorithm>

#include <fmt/format.h>

#include "irace/tune/commands.hpp"
#include "irace/tune/configuration_text.hpp"
#include "irace/tune/driver.hpp"
#include "irace/tune/study.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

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
    const std::vector<Configuration> changes = single_changes(tuning);
    std::vector<Configuration> neighbours;
    neighbours.reserve(changes.size());
    for (const Configuration& change : changes) neighbours.push_back(on_top_of(elite, change));
    const std::vector<Costs> costs = tuning.evaluate(neighbours, instances, "neighbours");
    std::vector<Sweep> sweeps;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        for (const auto& [name, value] : settings_of(changes[index])) {
            if (sweeps.empty() || sweeps.back().name != name) sweeps.push_back({name});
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
            {.title = fmt::format("{} (elite: {})", sweep.name, settings_of(elite).at(sweep.name)),
             .x = {.categories = sweep.values},
             .y = {.label = "cost minus the elite's"},
             .boxes = {boxes}});
    }
    return figure;
}

}  // namespace

void sensitivity_command(const Arguments& arguments) {
    const auto line = parse_study("sensitivity",
                                  "Changes one parameter of the best elite at a time, to each of its levels "
                                  "or to five points of its range.",
                                  arguments);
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

}  // namespace skd
