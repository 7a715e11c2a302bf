#include "slurm/report/result_tables.hpp"

#include <cmath>

#include <fmt/format.h>

#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

std::string p_value_text(double p) { return p < 0.001 ? fmt::format("{:.1e}", p) : fixed_or_dash(p, 3); }

TableCell average_cell(const Findings& findings, const Summary& summary, std::size_t contender,
                       const Measure& measure) {
    const int decimals = measure.value == &Measures::cheapest ? findings.cost_decimals : measure.decimals;
    const Average& average = summary.averages[contender];
    return {fixed_or_dash(average.mean, decimals),
            std::isnan(average.spread) ? "" : fixed_or_dash(average.spread, decimals),
            summary.comparison.best[contender], average.partial && !std::isnan(average.mean)};
}

/// A run that never gets there has no time to average, but it has its place in a median.
TableCell target_cell(const Sample& all_times, const Measure& measure) {
    Sample times = without_missing(all_times);
    std::ranges::sort(times);
    if (times.empty()) return {"–"};
    const auto reached =
        std::count_if(times.begin(), times.end(), [](double time) { return std::isfinite(time); });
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

std::string caption_for(const Findings& findings, const Measure& measure, bool by_instance) {
    const ReportSettings& settings = findings.campaign.report;
    const std::string title = fmt::format("{} by {}", measure.title, by_instance ? "instance" : "class");
    if (measure.value == &Measures::seconds_to_target) {
        return fmt::format(
            "{}: the median time to come within {}% of the best front's score, and the runs that did.", title,
            settings.target_gap);
    }
    const std::string spread =
        fmt::format("mean ± standard deviation over {}", counted(findings.campaign.seeds.size(), "seed"));
    if (measure.better == Measure::Better::untested) return fmt::format("{}: {}.", title, spread);
    return fmt::format("{}, {} being better: {}. {}", title,
                       measure.better == Measure::Better::higher ? "higher" : "lower", spread,
                       bold_rule(settings));
}

/// In the caption, so that they go into a paper along with the table.
void add_caveats(Table& table, const Findings& findings) {
    const auto has_dagger = [](const auto& row) {
        return std::any_of(row.begin(), row.end(), [](const TableCell& cell) { return cell.partial; });
    };
    if (std::any_of(table.rows.begin(), table.rows.end(), has_dagger))
        table.caption += " †: some runs have no value.";
    if (findings.overruns > 0)
        table.caption += fmt::format(" {} went over time.", counted(findings.overruns, "run"));
}

std::string blocks_text(const Summary& summary) {
    return fmt::format("{} {}", summary.comparison.blocks, summary.pairs_runs ? "runs" : "instances");
}

/// Vargha and Delaney's A within each instance, averaged.
double chance_of_better(const Findings& findings, std::size_t first, std::size_t second) {
    const Measure& measure = findings.indicator();
    Sample chances;
    for (const Group& instance : findings.instances) {
        chances.push_back(chance_of_lower(without_missing(findings.losses(instance, first, measure)),
                                          without_missing(findings.losses(instance, second, measure))));
    }
    return mean(without_missing(chances));
}

}  // namespace

Table measure_table(const Findings& findings, const Measure& measure, const std::vector<Summary>& summaries) {
    const bool by_instance = summaries.front().group->kind == Group::Kind::instance;
    Table table{.file_stem = fmt::format("{}-by-{}", measure.key, by_instance ? "instance" : "class"),
                .caption = caption_for(findings, measure, by_instance),
                .header = {by_instance ? "Instance" : "Class"},
                .ends_in_total = !by_instance};
    for (const Contender& contender : findings.campaign.contenders) table.header.push_back(contender.name);
    for (const Summary& summary : summaries) {
        auto& row = table.rows.emplace_back(1, TableCell{summary.group->name});
        for (std::size_t contender = 0; contender < summary.averages.size(); ++contender) {
            row.push_back(measure.value == &Measures::seconds_to_target
                              ? target_cell(findings.values(*summary.group, contender, measure), measure)
                              : average_cell(findings, summary, contender, measure));
        }
    }
    add_caveats(table, findings);
    return table;
}

Table ranking_table(const Findings& findings, const Summary& overall) {
    const Measure& measure = findings.indicator();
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
                                                bold_rule(findings.campaign.report));
    Table table{"ranking",
                fmt::format("The algorithms over all instances. {}", tests),
                {"Algorithm", "Mean rank", std::string(measure.title), "Beats", "Beaten by"}};
    if (wins.size() > most_fully_paired) {
        table.caption += fmt::format(" Only pairs with one of the first {} are tested.", leaders_in_view);
    }
    for (const std::size_t contender : Findings::standings(overall, measure)) {
        table.rows.push_back({{.text = findings.campaign.contenders[contender].name,
                               .bold = overall.comparison.best[contender]},
                              {fixed_or_dash(overall.comparison.friedman.mean_ranks[contender], 2)},
                              average_cell(findings, overall, contender, measure),
                              count_cell(wins[contender]),
                              count_cell(losses[contender])});
    }
    add_caveats(table, findings);
    return table;
}

Table friedman_table(const Findings& findings, const std::vector<Summary>& families) {
    Table table{
        "friedman",
        fmt::format(
            "{}: Friedman's test by class, and each algorithm's mean rank. Kendall's W runs from 0, if the "
            "blocks disagree on the order, to 1, if they all agree.",
            findings.indicator().title),
        {"Class", "Blocks", "Chi-squared", "p", "W"},
        {},
        2,
        true};
    for (const Contender& contender : findings.campaign.contenders) table.header.push_back(contender.name);
    for (const Summary& summary : families) {
        const FriedmanTest& test = summary.comparison.friedman;
        table.rows.push_back({{summary.group->name},
                              {blocks_text(summary)},
                              {fixed_or_dash(test.statistic, 1)},
                              {p_value_text(test.p)},
                              {fixed_or_dash(test.kendall_w, 2)}});
        for (std::size_t contender = 0; contender < test.mean_ranks.size(); ++contender) {
            table.rows.back().push_back({.text = fixed_or_dash(test.mean_ranks[contender], 2),
                                         .bold = summary.comparison.best[contender]});
        }
    }
    return table;
}

Table pairs_table(const Findings& findings, const Summary& overall, const std::vector<std::size_t>& shown) {
    const std::vector<Contender>& contenders = findings.campaign.contenders;
    Table table{
        "pairs",
        fmt::format(
            "{} over all instances: Wilcoxon's signed-rank test on {}; significant pairs in bold. r is the "
            "rank-biserial correlation. A is the chance that a run of the first beats a run of the second on "
            "the same instance: 0.56 is a small effect, 0.64 a medium and 0.71 a large one.",
            findings.indicator().title, blocks_text(overall)),
        {"Better", "Worse", "p", fmt::format("p ({})", correction_name(findings.campaign.report)), "r", "A"},
        {},
        2};
    std::vector<PairTest> pairs = overall.comparison.pairs;
    const auto hidden = [&](std::size_t contender) {
        return std::count(shown.begin(), shown.end(), contender) == 0;
    };
    std::erase_if(pairs, [&](const PairTest& pair) { return hidden(pair.first) || hidden(pair.second); });
    const Sample& ranks = overall.comparison.friedman.mean_ranks;
    std::sort(pairs.begin(), pairs.end(), [&](const PairTest& a, const PairTest& b) {
        return std::pair(ranks[a.winner()], ranks[a.loser()]) <
               std::pair(ranks[b.winner()], ranks[b.loser()]);
    });
    for (const PairTest& pair : pairs) {
        table.rows.push_back({{contenders[pair.winner()].name},
                              {contenders[pair.loser()].name},
                              {p_value_text(pair.wilcoxon.p)},
                              {.text = p_value_text(pair.adjusted_p), .bold = pair.significant},
                              {fixed_or_dash(std::abs(pair.wilcoxon.rank_biserial), 2)},
                              {fixed_or_dash(chance_of_better(findings, pair.winner(), pair.loser()), 2)}});
    }
    return table;
}

}  // namespace skd::campaigns
