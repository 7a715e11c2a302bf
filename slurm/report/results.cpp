#include "slurm/report/results.hpp"

#include <cmath>

#include "slurm/store/provenance.hpp"

namespace skd::campaigns {
namespace {

/// By instance, the values that the runs of one algorithm have.
std::vector<Sample> by_instance(const Sample& values, std::ptrdiff_t seeds) {
    std::vector<Sample> samples;
    for (auto first = values.begin(); first != values.end(); first += seeds)
        samples.push_back(without_missing({first, first + seeds}));
    return samples;
}

/// Means over different instances cannot be compared, so an instance counts only if every algorithm that has
/// any result has one on it.
std::vector<bool> common_instances(const std::vector<std::vector<Sample>>& samples) {
    std::vector<bool> common(samples.front().size(), true);
    for (const std::vector<Sample>& algorithm : samples) {
        if (std::ranges::all_of(algorithm, [](const Sample& sample) { return sample.empty(); })) continue;
        for (std::size_t instance = 0; instance < common.size(); ++instance) {
            if (algorithm[instance].empty()) common[instance] = false;
        }
    }
    return common;
}

Average average_of(const std::vector<Sample>& samples, const std::vector<bool>& counted,
                   std::size_t expected_runs) {
    Sample means;
    Sample spreads;
    std::size_t runs = 0;
    for (std::size_t instance = 0; instance < samples.size(); ++instance) {
        if (!counted[instance]) continue;
        means.push_back(mean(samples[instance]));
        spreads.push_back(standard_deviation(samples[instance]));
        runs += samples[instance].size();
    }
    return {mean(means), mean(without_missing(spreads)), runs < expected_runs};
}

}  // namespace

Results::Results(const Campaign& source)
    : campaign(source),
      manifest(read_manifest(source.output)),
      status(status_of(source, batch_status_in(source.output))) {
    require_unchanged(campaign, manifest, status.under_way);
    scores = score_runs(campaign, status);
    for (std::size_t run = 0; run < campaign.size(); ++run) {
        if (overran(run)) ++overruns;
        if (scores.runs[run].cheapest < 100) cost_decimals = 4;  // such as tours of the unit square
    }
    Group all{Group::Kind::all, "All"};
    std::map<std::string, std::size_t> class_indices;
    for (std::size_t instance = 0; instance < campaign.instances.size(); ++instance) {
        const std::string& class_name = campaign.instances[instance].class_name;
        const auto [entry, fresh] = class_indices.emplace(class_name, classes.size());
        if (fresh) classes.push_back({Group::Kind::instance_class, class_name});
        classes[entry->second].instances.push_back(instance);
        instances.push_back({Group::Kind::instance, campaign.instances[instance].name, {instance}});
        all.instances.push_back(instance);
    }
    classes.push_back(std::move(all));
}

const Measure& Results::indicator() const {
    return *std::ranges::find(all_measures, campaign.report.indicator, &Measure::key);
}

bool Results::overran(std::size_t run) const {
    const int customers = campaign.instance_of(run).facts.customers;
    const auto limit = campaign.algorithm_of(run).method.time_limit(customers);
    return limit && scores.runs[run].seconds > 1.1 * limit->count() + 1;
}

std::vector<std::size_t> Results::runs_of(const Group& group, std::size_t algorithm) const {
    std::vector<std::size_t> runs;
    for (const std::size_t instance : group.instances) {
        for (std::size_t seed = 0; seed < campaign.seeds.size(); ++seed)
            runs.push_back(campaign.number(instance, algorithm, seed));
    }
    return runs;
}

Sample Results::values(const Group& group, std::size_t algorithm, const Measure& measure) const {
    Sample sample;
    for (const std::size_t run : runs_of(group, algorithm)) sample.push_back(scores.runs[run].*measure.value);
    return sample;
}

Sample Results::losses(const Group& group, std::size_t algorithm, const Measure& measure) const {
    // Finite, so that two such runs tie, and means are ordered by how many of them they hold.
    constexpr double without_solution = 1e100;
    Sample sample;
    for (const std::size_t run : runs_of(group, algorithm)) {
        const Measures& measures = scores.runs[run];
        const double loss = measure.loss(measures.*measure.value);
        const InstanceScores& instance = scores.instances[campaign.instance_index(run)];
        const bool measurable = measure.value != &Measures::cost_gap || instance.known_cost > 0;
        sample.push_back(measures.points == 0 && std::isnan(loss) && measurable ? without_solution : loss);
    }
    return sample;
}

Summary Results::summary(const Group& group, const Measure& measure) const {
    const ReportSettings& settings = campaign.report;
    const bool too_few =
        !can_show_a_difference(group.instances.size(), campaign.algorithms.size(), settings.alpha);
    Summary summary{.group = &group,
                    .pairs_runs = group.instances.size() == 1 || settings.pairing == Pairing::runs ||
                                  (settings.pairing == Pairing::automatic && too_few)};
    std::vector<std::vector<Sample>> samples;
    std::vector<Sample> treatments;
    for (std::size_t algorithm = 0; algorithm < campaign.algorithms.size(); ++algorithm) {
        samples.push_back(by_instance(values(group, algorithm, measure), std::ssize(campaign.seeds)));
        Sample& blocks = treatments.emplace_back(losses(group, algorithm, measure));
        if (summary.pairs_runs) continue;
        const std::vector<Sample> runs = by_instance(blocks, std::ssize(campaign.seeds));
        blocks.resize(runs.size());
        std::ranges::transform(runs, blocks.begin(), mean);
    }
    const std::vector<bool> counted = common_instances(samples);
    for (const std::vector<Sample>& algorithm : samples) {
        summary.averages.push_back(
            average_of(algorithm, counted, group.instances.size() * campaign.seeds.size()));
    }
    summary.comparison.best.resize(treatments.size());
    if (measure.better != Measure::Better::untested)
        summary.comparison = compare(treatments, settings.correction, settings.alpha);
    return summary;
}

std::vector<std::size_t> Results::ranking(const Summary& summary, const Measure& measure) {
    const auto or_last = [](double value) { return std::isnan(value) ? never : value; };
    std::vector<std::pair<double, double>> keys(summary.averages.size());
    for (std::size_t algorithm = 0; algorithm < keys.size(); ++algorithm) {
        keys[algorithm] = {or_last(summary.comparison.friedman.mean_ranks[algorithm]),
                           or_last(measure.loss(summary.averages[algorithm].mean))};
    }
    return rising_order(keys);
}

}  // namespace skd::campaigns
