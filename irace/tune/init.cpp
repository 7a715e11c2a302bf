#include <cmath>

#include <boost/filesystem/operations.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "irace/tune/commands.hpp"
#include "irace/tune/comparison.hpp"
#include "irace/tune/folder_writer.hpp"
#include "irace/tune/references.hpp"
#include "irace/tune/workers.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

Syntax init_syntax() {
    Syntax syntax{"skd-tune init DIR [flags]",
                  "Writes a folder that irace runs as it is. A parameter that is given as a flag or in "
                  "--config is fixed.\n"
                  "--time-limit (default 1) and --iterations are those of one run, and --seed is irace's.",
                  {race_flags(), instance_set_flags(), cost_flags()},
                  1,
                  1};
    std::vector<FlagGroup> groups = run_flags();
    // The other files belong to one instance.
    std::erase_if(groups.front().flags, [](const Flag& flag) {
        return flag.name != "preset" && flag.name != "config" && flag.name != "weights";
    });
    syntax.groups.insert(syntax.groups.end(), groups.begin(), groups.end());
    return syntax;
}

std::string subject_of(const Configuration& base) {
    const auto algorithm = base.values().find("algorithm");
    return base.preset().value_or(algorithm != base.values().end() ? algorithm->second
                                                                   : "the default algorithm");
}

void announce(const Blueprint& blueprint, int workers) {
    const auto count = [&](bool TuningInstance::* role) {
        return std::count_if(blueprint.instances.begin(), blueprint.instances.end(), std::mem_fn(role));
    };
    std::vector<std::string_view> names;
    for (const Dimension& dimension : blueprint.space) {
        if (dimension.varies()) names.push_back(dimension.parameter->name);
    }
    // A race keeps only so many configurations alive, and each of its steps waits for them all.
    constexpr int steps_per_iteration = 10;
    constexpr Seconds cost_of_a_call{0.01};
    const Seconds call = blueprint.one_run + cost_of_a_call;
    const int iterations = blueprint.budget.iterations_for(blueprint.space);
    const auto width =
        std::clamp<std::int64_t>(blueprint.budget.runs / iterations / steps_per_iteration, 1, workers);
    const Seconds race = call * blueprint.budget.runs;
    const Seconds tests = call * (iterations + 1) * count(&TuningInstance::tests);
    fmt::print("Tuning {} for {}: {}.\n", subject_of(blueprint.base), blueprint.cost.name(),
               fmt::join(names, ", "));
    fmt::print("{} runs of {:g} s on {}, then tests on {}.\n", blueprint.budget.runs,
               std::max(1.0, std::round(blueprint.one_run.count() * 1000)) / 1000,
               counted(count(&TuningInstance::trains), "training instance"), count(&TuningInstance::tests));
    fmt::print("That will take about {} with {} at a time ({} in all).\n",
               in_words(race / width + tests / workers), workers, in_words(race + tests));
    static_cast<void>(std::fflush(stdout));
}

}  // namespace

void init_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(init_syntax(), arguments);
    if (!line) return;
    const Path folder = line->operands().front();
    boost::system::error_code ignored;
    if (exists(folder, ignored) && !boost::filesystem::is_empty(folder, ignored)) {
        fail(Fault::cannot_write, "{} exists and is not empty; choose a new folder", folder.string());
    }

    Blueprint blueprint = draw_blueprint(*line);
    make_folder(folder);
    require_writable(folder / "scenario.txt");
    announce(blueprint, simultaneous_runs(*line, blueprint.base));
    find_references(blueprint, *line);
    write_tuning(blueprint, *line, folder);
    fmt::print("Next: skd-tune run {}\n", shell_quoted(folder.string()));
}

}  // namespace skd
