#include "slurm/report/result_tables.hpp"

#include <cmath>

#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

std::string p_value_text(double p) { return p < 0.001 ? fmt::format("{:.1e}", p) : fixed_or_dash(p, 3); }

TableCell average_cell(const Results& results, const Summary& summary, std::size_t algorithm,
                       const Measure& measure) {
    const int decimals = measure.value == &Measures::cheapest ? results.cost_decimals : measure.decimals;
    const Average& average = summary.averages[algorithm];
    return {fixed_or_dash(average.mean, decimals),
            std::isnan(average.spread) ? "" : fixed_or_dash(average.spread, decimals),
            summary.comparison.best[algorithm], average.partial && !std::isnan(average.mean)};
}

/// A run that never gets there has no time to average, but it has its place in a median.
TableCell target_cell(const Sample& all_times, const Measure& measure) {
    Sample times = without_missing(all_times);
    if (times.empty()) return {"–"};
    std::ranges::sort(times);
    const auto reached = std::ranges::lower_bound(times, never) - times.begin();
    return {.text = fmt::format("{} ({}/{})", fixed_or_dash(attained_quantile(times, 0.5), measure.decimals),
                                reached, times.size()),
            .partial = times.size() < all_times.size()};
}

std::string_view correction_name(const ReportSettings& settings) {
    return settings.correction == Correction::holm ? "Holm" : "Bonferroni";
}

std::string bold_rule(const ReportSettings& settings) {
    return fmt::format(
        "Bold: not significantly worse than the best (Friedman, then Wilcoxon with {}'s correction, at {}); "
        "none if the values are too few to tell.",
        correction_name(settings), settings.alpha);
}

std::string caption_for(const Results& results, const Measure& measure, bool by_instance) {
    const ReportSettings& settings = results.campaign.report;
    const std::string title = fmt::format("{} by {}", measure.title, by_instance ? "instance" : "class");
    if (measure.value == &Measures::seconds_to_target) {
        return fmt::format(
            "{}: the median time to come within {}% of the best front's score, and the runs that did.", title,
            settings.target_gap);
    }
    const std::string spread =
        fmt::format("mean ± standard deviation over {}", counted(results.campaign.seeds.size(), "seed"));
    if (measure.better == Measure::Better::untested) return fmt::format("{}: {}.", title, spread);
    return fmt::format("{}, {} being better: {}. {}", title,
                       measure.better == Measure::Better::higher ? "higher" : "lower", spread,
                       bold_rule(settings));
}

/// In the caption, so that they go into a paper along with the table.
void add_caveats(Table& table, const Results& results) {
    const auto has_dagger = [](const auto& row) { return std::ranges::any_of(row, &TableCell::partial); };
    if (std::ranges::any_of(table.rows, has_dagger)) table.caption += " †: some runs have no value.";
    if (results.overruns > 0)
        table.caption += fmt::format(" {} went over time.", counted(results.overruns, "run"));
}

std::string blocks_text(const Summary& summary) {
    return fmt::format("{} {}", summary.comparison.blocks, summary.pairs_runs ? "runs" : "instances");
}

/// Vargha and Delaney's A within each instance, averaged.
double chance_of_better(const Results& results, std::size_t first, std::size_t second) {
    const Measure& measure = results.indicator();
    Sample chances;
    for (const Group& instance : results.instances) {
        chances.push_back(chance_of_lower(without_missing(results.losses(instance, first, measure)),
                                          without_missing(results.losses(instance, second, measure))));
    }
    return mean(without_missing(chances));
}

}  // namespace

Table measure_table(const Results& results, const Measure& measure, const std::vector<Summary>& summaries) {
    const bool by_instance = summaries.front().group->kind == Group::Kind::instance;
    Table table{.file_stem = fmt::format("{}-by-{}", measure.key, by_instance ? "instance" : "class"),
                .caption = caption_for(results, measure, by_instance),
                .header = {by_instance ? "Instance" : "Class"},
                .ends_in_total = !by_instance};
    for (const CampaignAlgorithm& algorithm : results.campaign.algorithms)
        table.header.push_back(algorithm.name);
    for (const Summary& summary : summaries) {
        auto& row = table.rows.emplace_back(1, TableCell{summary.group->name});
        for (std::size_t algorithm = 0; algorithm < summary.averages.size(); ++algorithm) {
            row.push_back(measure.value == &Measures::seconds_to_target
                              ? target_cell(results.values(*summary.group, algorithm, measure), measure)
                              : average_cell(results, summary, algorithm, measure));
        }
    }
    add_caveats(table, results);
    return table;
}

Table ranking_table(const Results& results, const Summary& overall) {
    const Measure& measure = results.indicator();
    std::vector<std::size_t> wins(overall.averages.size());
    std::vector<std::size_t> losses(wins.size());
    for (const PairTest& pair : overall.comparison.pairs) {
        if (!pair.significant) continue;
        ++wins[pair.winner()];
        ++losses[pair.loser()];
    }
    const std::string tests = overall.comparison.blocks == 0
                                  ? "There are too few results or algorithms for a test."
                                  : fmt::format("Ranks and tests pair {}. {}", blocks_text(overall),
                                                bold_rule(results.campaign.report));
    Table table{"ranking",
                fmt::format("The algorithms over all instances. {}", tests),
                {"Algorithm", "Mean rank", std::string(measure.title), "Beats", "Beaten by"}};
    if (wins.size() > most_fully_paired) {
        table.caption += fmt::format(" Only pairs with one of the first {} are tested.", leaders_in_view);
    }
    for (const std::size_t algorithm : Results::ranking(overall, measure)) {
        table.rows.push_back({{.text = results.campaign.algorithms[algorithm].name,
                               .bold = overall.comparison.best[algorithm]},
                              {fixed_or_dash(overall.comparison.friedman.mean_ranks[algorithm], 2)},
                              average_cell(results, overall, algorithm, measure),
                              count_cell(wins[algorithm]),
                              count_cell(losses[algorithm])});
    }
    add_caveats(table, results);
    return table;
}

Table friedman_table(const Results& results, const std::vector<Summary>& classes) {
    Table table{
        "friedman",
        fmt::format(
            "{}: Friedman's test by class, and each algorithm's mean rank. Kendall's W runs from 0, if the "
            "blocks disagree on the order, to 1, if they all agree.",
            results.indicator().title),
        {"Class", "Blocks", "Chi-squared", "p", "W"},
        {},
        2,
        true};
    for (const CampaignAlgorithm& algorithm : results.campaign.algorithms)
        table.header.push_back(algorithm.name);
    for (const Summary& summary : classes) {
        const FriedmanTest& test = summary.comparison.friedman;
        table.rows.push_back({{summary.group->name},
                              {blocks_text(summary)},
                              {fixed_or_dash(test.statistic, 1)},
                              {p_value_text(test.p)},
                              {fixed_or_dash(test.kendall_w, 2)}});
        for (std::size_t algorithm = 0; algorithm < test.mean_ranks.size(); ++algorithm) {
            table.rows.back().push_back({.text = fixed_or_dash(test.mean_ranks[algorithm], 2),
                                         .bold = summary.comparison.best[algorithm]});
        }
    }
    return table;
}

Table pairs_table(const Results& results, const Summary& overall, const std::vector<std::size_t>& shown) {
    const std::vector<CampaignAlgorithm>& algorithms = results.campaign.algorithms;
    Table table{
        "pairs",
        fmt::format(
            "{} over all instances: Wilcoxon's signed-rank test on {}; significant pairs in bold. r is the "
            "rank-biserial correlation. A is the chance that a run of the first beats a run of the second on "
            "the same instance: 0.56 is a small effect, 0.64 a medium and 0.71 a large one.",
            results.indicator().title, blocks_text(overall)),
        {"Better", "Worse", "p", fmt::format("p ({})", correction_name(results.campaign.report)), "r", "A"},
        {},
        2};
    std::vector<PairTest> pairs = overall.comparison.pairs;
    const auto hidden = [&](std::size_t algorithm) { return std::ranges::count(shown, algorithm) == 0; };
    std::erase_if(pairs, [&](const PairTest& pair) { return hidden(pair.first) || hidden(pair.second); });
    const Sample& ranks = overall.comparison.friedman.mean_ranks;
    const auto ranks_of = [&](const PairTest& pair) {
        return std::pair(ranks[pair.winner()], ranks[pair.loser()]);
    };
    std::ranges::sort(pairs, {}, ranks_of);
    for (const PairTest& pair : pairs) {
        table.rows.push_back({{algorithms[pair.winner()].name},
                              {algorithms[pair.loser()].name},
                              {p_value_text(pair.wilcoxon.p)},
                              {.text = p_value_text(pair.adjusted_p), .bold = pair.significant},
                              {fixed_or_dash(std::abs(pair.wilcoxon.rank_biserial), 2)},
                              {fixed_or_dash(chance_of_better(results, pair.winner(), pair.loser()), 2)}});
    }
    return table;
}

Table progress_table(const Results& results) {
    Table table{
        "progress",
        "Runs by state. Only those that are done count in means and tests. One without a solution has a "
        "hypervolume of 0 and ranks last; one over time, by a tenth and a second, counts in full.",
        {"Algorithm"}};
    table.header.insert(table.header.end(), run_state_names.begin(), run_state_names.end());
    table.header.insert(table.header.end(), {"no solution", "over time"});
    for (std::size_t algorithm = 0; algorithm < results.campaign.algorithms.size(); ++algorithm) {
        std::vector<std::size_t> counts(run_state_names.size() + 2);
        for (const std::size_t run : results.runs_of(results.classes.back(), algorithm)) {
            ++counts[static_cast<std::size_t>(results.status.states[run])];
            if (results.scores.runs[run].points == 0) ++counts[run_state_names.size()];
            if (results.overran(run)) ++counts.back();
        }
        auto& row = table.rows.emplace_back(1, TableCell{results.campaign.algorithms[algorithm].name});
        std::ranges::transform(counts, std::back_inserter(row), count_cell);
    }
    return table;
}

Table failures_table(const Results& results) {
    constexpr std::size_t most_causes = 50;
    Table table{"failures",
                "The commonest causes of failure. runs.csv has the cause of each failed run.",
                {"First run", "Cause", "Runs"}};
    table.text_columns = 2;
    table.prose_column = 1;
    for (const auto& [cause, runs] : results.status.runs_by_cause()) {
        if (table.rows.size() == most_causes) break;
        table.rows.push_back(
            {{results.campaign.run(runs.front()).description()}, {cause}, count_cell(runs.size())});
    }
    return table;
}

Table algorithms_table(const Results& results) {
    Table table{"algorithms",
                "What each algorithm is, and the hash of the build that ran it.",
                {"Algorithm", "Settings", "Build"}};
    table.text_columns = 3;
    table.prose_column = 1;
    for (const auto& [name, method] : results.campaign.algorithms) {
        const auto recorded = results.manifest.algorithms.find(name);
        const bool has_build =
            recorded != results.manifest.algorithms.end() && !recorded->second.build.empty();
        table.rows.push_back({{name}, {method.description()}, {has_build ? recorded->second.build : "–"}});
    }
    return table;
}

Table instances_table(const Results& results) {
    Table table{
        "instances",
        "Each instance's reference front, and the bounds on which all of its runs are normalised.",
        {"Instance", "Class", "Reference", "Customers", "Known cost", "Cost bounds", "Waiting bounds"},
        {},
        3};
    for (std::size_t index = 0; index < results.instances.size(); ++index) {
        const CampaignInstance& instance = results.campaign.instances[index];
        const InstanceScores& scores = results.scores.instances[index];
        const auto& [ideal, corner] = scores.bounds;
        table.rows.push_back({{instance.name},
                              {instance.class_name},
                              {fmt::format("{} points, {}", scores.reference.size(),
                                           scores.reference_given ? "given" : "from the runs")},
                              count_cell(instance.facts.customers),
                              {fixed_or_dash(scores.known_cost.value_or(no_value), results.cost_decimals)},
                              {fmt::format("{:.1f} to {:.1f}", ideal.cost, corner.cost)},
                              {fmt::format("{:.1f} to {:.1f}", ideal.second, corner.second)}});
    }
    return table;
}

}  // namespace skd::campaigns
