#include "irace/tune/elites.hpp"

#include <boost/filesystem/operations.hpp>
#include <fmt/core.h>

#include "irace/tune/commands.hpp"
#include "irace/tune/comparison.hpp"
#include "irace/tune/workers.hpp"
#include "solver/config/parameter_table.hpp"
#include "solver/io/output_file.hpp"
#include "solver/io/text.hpp"
#include "solver/io/text_file.hpp"

namespace skd {
namespace {

/// The defaults come first, and the elites in the place of their rank.
std::string contender_name(std::size_t place) {
    return place == 0 ? "defaults" : fmt::format("elite-{}", place);
}

Configuration on_top_of(Configuration base, const Configuration& tuned) {
    base.override_with(tuned);
    return base;
}

Row contender_titles(const std::string& first, std::size_t count) {
    Row titles{first};
    for (std::size_t place = 0; place < count; ++place) titles.emplace_back(contender_name(place));
    return titles;
}

std::vector<Row> value_rows(const Configuration& base, const std::vector<Configuration>& contenders) {
    std::vector<Row> rows{contender_titles("parameter", contenders.size())};
    for (const Parameter* parameter : all_parameters()) {
        const auto sets_it = [&](const Configuration& tuned) {
            return tuned.values().contains(parameter->name);
        };
        if (std::none_of(contenders.begin(), contenders.end(), sets_it)) continue;
        Row& row = rows.emplace_back(Row{std::string(parameter->name)});
        for (const Configuration& tuned : contenders) {
            const Configuration whole = on_top_of(base, tuned);
            row.emplace_back(whole.applies(*parameter) ? std::string(whole.value(*parameter)) : "-");
        }
    }
    return rows;
}

std::vector<Row> cost_rows(const Arguments& instances, const std::vector<Costs>& costs) {
    std::vector<Row> rows{contender_titles("instance", costs.size())};
    for (std::size_t index = 0; index < instances.size(); ++index) {
        Row& row = rows.emplace_back(Row{instances[index].substr(0, instances[index].find(" --"))});
        for (const Costs& contender : costs) row.emplace_back(contender[index]);
    }
    return rows;
}

/// A file that differs is the user's edit or an earlier race's elite, and is moved aside.
void write_elite(const Path& path, const std::string& text) {
    if (exists(path) && read_text(path) != text) {
        const Path aside = boost::filesystem::unique_path(path.filename().string() + ".old-%%%%");
        boost::filesystem::rename(path, path.parent_path() / aside);
        fmt::print(stderr, "{} differed, and is now {}.\n", path.string(), aside.string());
    }
    write_file(path, text);
}

}  // namespace

void report_elites(const Tuning& tuning, const std::vector<Elite>& elites) {
    const Path folder = tuning.folder() / "elites";
    make_folder(folder);
    std::vector<Configuration> contenders(1);
    for (const Elite& elite : elites) {
        // Without the budget, which is for whoever uses it to choose.
        write_elite(folder / (contender_name(contenders.size()) + ".yaml"),
                    config_text(on_top_of(tuning.base(), elite.tuned),
                                {"seed", "time-limit", "iterations", "threads"}));
        contenders.push_back(elite.tuned);
    }

    const Arguments instances = tuning.list("test.txt");
    const std::vector<Costs> costs = tuning.evaluate(contenders, instances, "test runs");
    write_file(tuning.folder() / "test-results.csv", csv_text(cost_rows(instances, costs)));
    std::vector<Row> summary{with_comparison_titles({"", "irace ID"})};
    for (std::size_t place = 0; place < costs.size(); ++place) {
        const Cell id = place == 0 ? Cell() : Cell(elites[place - 1].id);
        summary.push_back(with_comparison({contender_name(place), id}, costs[place], costs.front()));
    }
    fmt::print("In irace's order, against the defaults on {} test instances (lower is better):\n\n",
               instances.size());
    print_table(summary);
    fmt::print("\n");
    print_table(value_rows(tuning.base(), contenders));
    fmt::print("\nUse one with: skd-solve INSTANCE --config {}\n",
               shell_quoted((folder / "elite-1.yaml").string()));
}

void elites_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-tune elites DIR",
         "Prints the elites in rank order, with their test results beside the defaults', and writes each to\n"
         "DIR/elites as a config file. Test runs are made once, and remembered.",
         {{"Flags", {jobs_flag()}}},
         1,
         1},
        arguments);
    if (!line) return;
    const Tuning tuning(*line);
    report_elites(tuning, tuning.final_elites());
}

}  // namespace skd
