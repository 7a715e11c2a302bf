#include "slurm/report/data_files.hpp"

#include "solver/support/table.hpp"

namespace skd::campaigns {
namespace {

std::string csv_line_of(Row first, const Row& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return csv_line(first);
}

}  // namespace

void write_runs_csv(const Path& path, const Results& results) {
    OutputFile file(path);
    Row header{"instance", "class", "algorithm", "seed", "status"};
    for (const Measure& measure : all_measures) header.emplace_back(std::string(measure.key));
    file.write(csv_line_of(header, {"cause"}));
    for (std::size_t number = 0; number < results.campaign.size(); ++number) {
        const Run run = results.campaign.run(number);
        Row row{run.instance, results.campaign.instance_of(number).class_name, run.algorithm,
                static_cast<std::int64_t>(run.seed),
                std::string(run_state_names.at(static_cast<std::size_t>(results.status.states[number])))};
        for (const Measure& measure : all_measures)
            row.emplace_back(results.scores.runs[number].*measure.value);
        const auto cause = results.status.causes.find(number);
        file.write(csv_line_of(std::move(row),
                               {cause == results.status.causes.end() ? Cell() : Cell(cause->second)}));
    }
    file.commit();
}

SummaryFiles::SummaryFiles(const Path& folder, const Results& results)
    : results_(&results), summary_(folder / "summary.csv"), pairs_(folder / "pairs.csv") {
    const Row common{"measure", "level", "group", "paired", "blocks"};
    summary_.write(
        csv_line_of(common, {"algorithm", "mean", "sd", "mean_rank", "best", "friedman", "friedman_p"}));
    pairs_.write(csv_line_of(common, {"first", "second", "p", "adjusted_p", "rank_biserial"}));
}

void SummaryFiles::add(const Measure& measure, const Summary& summary) {
    if (measure.better == Measure::Better::untested) return;
    constexpr std::array levels{"instance", "class", "all"};
    const Comparison& comparison = summary.comparison;
    const std::vector<CampaignAlgorithm>& algorithms = results_->campaign.algorithms;
    const Row common{std::string(measure.key), levels.at(static_cast<std::size_t>(summary.group->kind)),
                     summary.group->name, summary.pairs_runs ? "runs" : "instances",
                     static_cast<std::int64_t>(comparison.blocks)};
    for (std::size_t algorithm = 0; algorithm < algorithms.size(); ++algorithm) {
        const Average& average = summary.averages[algorithm];
        summary_.write(csv_line_of(common, {algorithms[algorithm].name, average.mean, average.spread,
                                            comparison.friedman.mean_ranks[algorithm],
                                            std::int64_t{comparison.best[algorithm] ? 1 : 0},
                                            comparison.friedman.statistic, comparison.friedman.p}));
    }
    // Pairs are many, so single instances have theirs only for the main indicator.
    if (summary.group->kind == Group::Kind::instance && &measure != &results_->indicator()) return;
    for (const PairTest& pair : comparison.pairs) {
        pairs_.write(csv_line_of(common, {algorithms[pair.first].name, algorithms[pair.second].name,
                                          pair.wilcoxon.p, pair.adjusted_p, -pair.wilcoxon.rank_biserial}));
    }
}

void SummaryFiles::commit() {
    summary_.commit();
    pairs_.commit();
}

}  // namespace skd::campaigns
