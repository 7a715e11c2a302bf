#include "irace/tune/folder_writer.hpp"

#include <boost/filesystem/operations.hpp>
#include <fmt/format.h>

#include "embedded/target_runner.hpp"
#include "irace/runner/journal.hpp"
#include "irace/tune/configuration_text.hpp"
#include "irace/tune/tuning.hpp"
#include "solver/cli/instance_flags.hpp"
#include "solver/cli/slow_work.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

std::string reference_file(const TuningInstance& instance) {
    return fmt::format("references/{}.front", instance.name);
}

void write_instances(const std::vector<TuningInstance>& instances, const Path& folder) {
    for (const char* const name : {"instances", "references"}) make_folder(folder / name);
    work_with_progress(instances.size(), 1, "copying instances", [&](std::size_t index) {
        const TuningInstance& instance = instances[index];
        instance.write_into(folder / "instances");
        if (instance.reference.empty()) return;
        write_file(folder / reference_file(instance), front_text(instance.reference));
    });
}

std::string list_text(const std::vector<TuningInstance>& instances, bool TuningInstance::* role) {
    std::string text;
    for (const TuningInstance& instance : instances) {
        if (!(instance.*role)) continue;
        text += "instances/" + instance.name;
        text +=
            instance.reference.empty() ? "\n" : fmt::format(" --reference {}\n", reference_file(instance));
    }
    return text;
}

/// Returns the copy's path within the folder.
std::string copy_input(const Path& file, const Flag& flag, const Path& folder) {
    make_folder(folder / "inputs");
    copy_file(file, folder / "inputs" / flag.name);
    return "inputs/" + flag.name;
}

void write_runner(const TuningCost& cost, const CommandLine& line, const Path& folder) {
    Arguments flags{"--cost", std::string(cost.name())};
    if (cost.kind == TuningCost::Kind::time_to_target) flags.emplace_back("--print-time");
    std::vector<Flag> passed = instance_flags().flags;
    passed.insert(passed.end(), {{"target-gap"}, {"weights", "FILE"}});
    for (const Flag& flag : passed) {
        const auto value = line.text(flag.name);
        if (!value) continue;
        flags.push_back(fmt::format("--{}={}", flag.name,
                                    flag.value_name == "FILE" ? copy_input(*value, flag, folder) : *value));
    }
    write_file(folder / "target-runner",
               fill_template(embedded::target_runner, {{"program", shell_quoted(target_runner().string())},
                                                       {"flags", shell_line(flags)}}));
    make_executable(folder / "target-runner");
}

}  // namespace

void write_tuning(const Blueprint& blueprint, const CommandLine& line, const Path& folder) {
    write_instances(blueprint.instances, folder);
    write_file(folder / "train.txt", list_text(blueprint.instances, &TuningInstance::trains));
    write_file(folder / "test.txt", list_text(blueprint.instances, &TuningInstance::tests));
    write_runner(blueprint.cost, line, folder);
    write_file(folder / "base.yaml", config_text(blueprint.base, {"seed"}));
    write_file(folder / "parameters.txt", parameters_text(blueprint.space));
    write_file(folder / "configurations.txt",
               configurations_text(blueprint.space, blueprint.first_configuration));
    write_file(folder / "scenario.txt", scenario_text(blueprint.space, blueprint.budget, blueprint.seed));
    set_journal_build(folder / "journal", runner_build());
    Tuning::mark(folder);
}

}  // namespace skd
