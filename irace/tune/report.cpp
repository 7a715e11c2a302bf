#include "irace/tune/report.hpp"

#include <boost/filesystem/operations.hpp>

#include "solver/experiment/statistics/comparison.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

constexpr double significance_level = 0.05;

/// The defaults have rank 0, and the elites follow from 1.
std::string name_of_rank(std::size_t rank) { return rank == 0 ? "defaults" : fmt::format("elite-{}", rank); }

Row titles_by_rank(const std::string& first, std::size_t count) {
    Row titles{first};
    for (std::size_t rank = 0; rank < count; ++rank) titles.emplace_back(name_of_rank(rank));
    return titles;
}

std::vector<Row> value_rows(const Configuration& base, const std::vector<Configuration>& configurations) {
    std::vector<Row> rows{titles_by_rank("parameter", configurations.size())};
    if (configurations.back().preset()) {
        Row& row = rows.emplace_back(Row{"preset"});
        for (const Configuration& tuned : configurations)
            row.emplace_back(on_top_of(base, tuned).preset().value_or("-"));
    }
    for (const Parameter* parameter : parameter_table().parameters()) {
        const auto sets_it = [&](const Configuration& tuned) {
            return tuned.values().contains(parameter->name);
        };
        if (std::ranges::none_of(configurations, sets_it)) continue;
        Row& row = rows.emplace_back(Row{std::string(parameter->name)});
        for (const Configuration& tuned : configurations) {
            const Configuration whole = on_top_of(base, tuned);
            row.emplace_back(whole.applies(*parameter) ? std::string(whole.value(*parameter)) : "-");
        }
    }
    return rows;
}

std::vector<Row> cost_rows(const Arguments& instances, const std::vector<Costs>& costs) {
    std::vector<Row> rows{titles_by_rank("instance", costs.size())};
    for (std::size_t index = 0; index < instances.size(); ++index) {
        const std::string file = instances[index].substr(0, instances[index].find(" --"));
        Row& row = rows.emplace_back(Row{file});
        for (const Costs& column : costs) row.emplace_back(column[index]);
    }
    return rows;
}

void move_aside(const Path& path) {
    const Path aside = boost::filesystem::unique_path(path.filename().string() + ".old-%%%%");
    boost::filesystem::rename(path, path.parent_path() / aside);
    fmt::print(stderr, "The earlier {} is now {}.\n", path.string(), aside.string());
}

/// A file that differs is the user's edit or an earlier race's result.
void write_keeping_earlier(const Path& path, const std::string& text) {
    if (exists(path) && read_text(path) != text) move_aside(path);
    write_file(path, text);
}

Path elite_file(const Tuning& tuning, std::size_t rank) {
    return tuning.folder() / "elites" / (name_of_rank(rank) + ".yaml");
}

void write_elites(const Tuning& tuning, const std::vector<Elite>& elites) {
    make_folder(tuning.folder() / "elites");
    std::size_t rank = 1;
    for (const Elite& elite : elites) {
        // Without the budget, which is for whoever uses it to choose.
        write_keeping_earlier(elite_file(tuning, rank++),
                              config_text(on_top_of(tuning.base(), elite.tuned),
                                          {"seed", "time-limit", "iterations", "threads"}));
    }
    for (; exists(elite_file(tuning, rank)); ++rank) move_aside(elite_file(tuning, rank));
}

std::vector<Row> summary_rows(const std::vector<Elite>& elites, const std::vector<Costs>& costs) {
    std::vector<Row> rows{with_comparison_titles({"", "irace ID"})};
    for (std::size_t rank = 0; rank < costs.size(); ++rank) {
        const Cell id = rank == 0 ? Cell() : Cell(elites[rank - 1].id);
        rows.push_back(with_comparison({name_of_rank(rank), id}, costs[rank], costs.front()));
    }
    return rows;
}

/// The best elite was chosen before it was tested, so its p-value needs no correction for the other elites.
std::string verdict_on(const Costs& best_elite, const Costs& defaults) {
    if (!can_show_a_difference(defaults.size(), 2, significance_level))
        return "The test instances are too few to show a significant difference.";
    const WilcoxonTest test = compare_with_baseline({best_elite}, defaults).front().wilcoxon;
    const bool significant = test.p < significance_level;
    const std::string_view direction = test.rank_biserial < 0 ? "better than" : "worse than";
    return fmt::format("elite-1 is {} {} the defaults (Wilcoxon's signed-rank test at the {} level).",
                       significant ? "significantly" : "not significantly",
                       significant ? direction : "different from", significance_level);
}

Arguments flags_of_best_elite(const Tuning& tuning) {
    Arguments flags{"--config", elite_file(tuning, 1).string()};
    for (const InputFile& file : input_files()) {
        const Path copy = tuning.folder() / "inputs" / std::string(file.name);
        if (exists(copy)) flags.insert(flags.end(), {fmt::format("--{}", file.name), copy.string()});
    }
    return flags;
}

}  // namespace

void report_elites(const Tuning& tuning, const std::vector<Elite>& elites) {
    write_elites(tuning, elites);
    std::vector<Configuration> configurations{Configuration(parameter_table())};
    for (const Elite& elite : elites) configurations.push_back(elite.tuned);
    const Arguments instances = tuning.list("test.txt");
    const std::vector<Costs> costs = tuning.evaluate(configurations, instances, "test runs");
    write_keeping_earlier(tuning.folder() / "test-results.csv", csv_text(cost_rows(instances, costs)));

    print_table(value_rows(tuning.base(), configurations));
    fmt::print("\nIn irace's order, against the defaults on {} (lower is better):\n\n",
               counted(instances.size(), "test instance"));
    print_table(summary_rows(elites, costs));
    fmt::print("\n{}\n", verdict_on(costs[1], costs[0]));
    fmt::print("\nUse one with: skd-solve INSTANCE {}\n", shell_line(flags_of_best_elite(tuning)));
    fmt::print("A campaign's algorithm takes the same file as its `config`.\n");
}

Row with_comparison(Row row, const Costs& costs, const Costs& baseline) {
    const PairedComparison paired = compare_with_baseline({costs}, baseline).front();
    row.insert(row.end(), {paired.mean, paired.mean_change, static_cast<std::int64_t>(paired.better),
                           static_cast<std::int64_t>(paired.worse), paired.wilcoxon.p});
    return row;
}

Row with_comparison_titles(Row row) {
    row.insert(row.end(), {"mean cost", "change", "better", "worse", "p"});
    return row;
}

void print_table(const std::vector<Row>& rows) { fmt::print("{}", aligned_text(rows, 5)); }

}  // namespace skd
