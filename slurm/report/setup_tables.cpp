#include "slurm/report/setup_tables.hpp"

#include <fmt/format.h>

namespace skd::campaigns {

Table progress_table(const Findings& findings) {
    Table table{
        "progress",
        "Runs by state. Only those that are done count in means and tests. One without a solution has a "
        "hypervolume of 0 and ranks last; one over time, by a tenth and a second, counts in full.",
        {"Algorithm"}};
    table.header.insert(table.header.end(), run_state_names.begin(), run_state_names.end());
    table.header.insert(table.header.end(), {"no solution", "over time"});
    for (std::size_t contender = 0; contender < findings.campaign.contenders.size(); ++contender) {
        std::vector<std::size_t> counts(run_state_names.size() + 2);
        for (const std::size_t run : findings.runs_of(findings.families.back(), contender)) {
            ++counts[static_cast<std::size_t>(findings.survey.states[run])];
            if (findings.scores.runs[run].points == 0) ++counts[run_state_names.size()];
            if (findings.overran(run)) ++counts.back();
        }
        auto& row = table.rows.emplace_back(1, TableCell{findings.campaign.contenders[contender].name});
        std::transform(counts.begin(), counts.end(), std::back_inserter(row), count_cell);
    }
    return table;
}

Table failures_table(const Findings& findings) {
    constexpr std::size_t most_causes = 50;
    Table table{"failures",
                "The commonest causes of failure. runs.csv has the cause of each failed run.",
                {"First run", "Cause", "Runs"}};
    table.text_columns = 2;
    table.prose_column = 1;
    for (const auto& [cause, runs] : findings.survey.runs_by_cause()) {
        if (table.rows.size() == most_causes) break;
        const Run run = findings.campaign.run(runs.front());
        table.rows.push_back({{fmt::format("{} on {}, seed {}", run.algorithm, run.instance, run.seed)},
                              {cause},
                              count_cell(runs.size())});
    }
    return table;
}

Table algorithms_table(const Findings& findings) {
    Table table{"algorithms",
                "What each algorithm is, and the hash of the build that ran it.",
                {"Algorithm", "Settings", "Build"}};
    table.text_columns = 3;
    table.prose_column = 1;
    for (const auto& [name, method] : findings.campaign.contenders) {
        const auto pinned = findings.manifest.algorithms.find(name);
        const bool has_build = pinned != findings.manifest.algorithms.end() && !pinned->second.build.empty();
        table.rows.push_back({{name}, {method.description()}, {has_build ? pinned->second.build : "–"}});
    }
    return table;
}

Table instances_table(const Findings& findings) {
    Table table{
        "instances",
        "Each instance's reference front, and the bounds on which all of its runs are normalised.",
        {"Instance", "Class", "Reference", "Customers", "Known cost", "Cost bounds", "Waiting bounds"},
        {},
        3};
    for (std::size_t index = 0; index < findings.instances.size(); ++index) {
        const Problem& problem = findings.campaign.problems[index];
        const InstanceScores& scores = findings.scores.instances[index];
        const auto& [ideal, corner] = scores.bounds;
        table.rows.push_back({{problem.name},
                              {problem.family},
                              {fmt::format("{} points, {}", scores.reference.size(),
                                           scores.reference_given ? "given" : "from the runs")},
                              count_cell(problem.facts.customers),
                              {fixed_or_dash(scores.known_cost.value_or(no_value), findings.cost_decimals)},
                              {fmt::format("{:.1f} to {:.1f}", ideal.cost, corner.cost)},
                              {fmt::format("{:.1f} to {:.1f}", ideal.second, corner.second)}});
    }
    return table;
}

}  // namespace skd::campaigns
