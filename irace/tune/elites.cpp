#include "irace/tune/elites.hpp"

#include <boost/filesystem/operations.hpp>
#include <fmt/format.h>

#include "irace/tune/commands.hpp"
#include "irace/tune/comparison.hpp"
#include "irace/tune/configuration_text.hpp"
#include "irace/tune/workers.hpp"
#include "solver/api/registry.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// The defaults come first, and the elites in the place of their rank.
std::string contender_name(std::size_t place) {
    return place == 0 ? "defaults" : fmt::format("elite-{}", place);
}

Row contender_titles(const std::string& first, std::size_t count) {
    Row titles{first};
    for (std::size_t place = 0; place < count; ++place) titles.emplace_back(contender_name(place));
    return titles;
}

std::vector<Row> value_rows(const Configuration& base, const std::vector<Configuration>& contenders) {
    std::vector<Row> rows{contender_titles("parameter", contenders.size())};
    if (contenders.back().preset()) {
        Row& row = rows.emplace_back(Row{"preset"});
        for (const Configuration& tuned : contenders) {
            row.emplace_back(on_top_of(base, tuned).preset().value_or("-"));
        }
    }
    for (const Parameter* parameter : parameter_table().parameters()) {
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

Path elite_file(const Tuning& tuning, std::size_t place) {
    return tuning.folder() / "elites" / (contender_name(place) + ".yaml");
}

void write_elites(const Tuning& tuning, const std::vector<Elite>& elites) {
    make_folder(tuning.folder() / "elites");
    std::size_t place = 1;
    for (const Elite& elite : elites) {
        // Without the budget, which is for whoever uses it to choose.
        write_keeping_earlier(elite_file(tuning, place++),
                              config_text(on_top_of(tuning.base(), elite.tuned),
                                          {"seed", "time-limit", "iterations", "threads"}));
    }
    for (; exists(elite_file(tuning, place)); ++place) move_aside(elite_file(tuning, place));
}

std::vector<Row> summary_rows(const std::vector<Elite>& elites, const std::vector<Costs>& costs) {
    std::vector<Row> rows{with_comparison_titles({"", "irace ID"})};
    for (std::size_t place = 0; place < costs.size(); ++place) {
        const Cell id = place == 0 ? Cell() : Cell(elites[place - 1].id);
        rows.push_back(with_comparison({contender_name(place), id}, costs[place], costs.front()));
    }
    return rows;
}

Arguments flags_of_best_elite(const Tuning& tuning) {
    Arguments flags{"--config", elite_file(tuning, 1).string()};
    if (const Path weights = tuning.folder() / "inputs" / "weights"; exists(weights)) {
        flags.insert(flags.end(), {"--weights", weights.string()});
    }
    return flags;
}

}  // namespace

void report_elites(const Tuning& tuning, const std::vector<Elite>& elites) {
    write_elites(tuning, elites);
    std::vector<Configuration> contenders{Configuration(parameter_table())};
    for (const Elite& elite : elites) contenders.push_back(elite.tuned);
    const Arguments instances = tuning.list("test.txt");
    const std::vector<Costs> costs = tuning.evaluate(contenders, instances, "test runs");
    write_keeping_earlier(tuning.folder() / "test-results.csv", csv_text(cost_rows(instances, costs)));

    print_table(value_rows(tuning.base(), contenders));
    fmt::print("\nIn irace's order, against the defaults on {} (lower is better):\n\n",
               counted(instances.size(), "test instance"));
    print_table(summary_rows(elites, costs));
    fmt::print("\nUse one with: skd-solve INSTANCE {}\n", shell_line(flags_of_best_elite(tuning)));
    fmt::print("A campaign's algorithm takes the same file as its `config`.\n");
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
    report_elites(tuning, final_elites(tuning));
}

}  // namespace skd
