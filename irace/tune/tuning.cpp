#include "irace/tune/tuning.hpp"

#include <boost/filesystem/operations.hpp>

#include "irace/runner/journal.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/config/config_file.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"
#include "solver/support/threads.hpp"
#include "solver/support/version.hpp"

namespace skd {
namespace {

constexpr int tuning_format = 1;
constexpr const char* format_file_name = "skd-tune.format";

void make_executable(const Path& file) {
    permissions(file, boost::filesystem::add_perms | boost::filesystem::perms(0111));
}

}  // namespace

Tuning::Tuning(const CommandLine& line) : folder_(line.operands().front()) {
    boost::system::error_code ignored;
    const auto format =
        exists(format_file(), ignored) ? parse_number(trimmed(read_text(format_file()))) : std::nullopt;
    if (!format) fail(Fault::bad_input, "{} is not a tuning; skd-tune init makes one", folder_.string());
    require_known_format(folder_.string(), "tuning", *format, tuning_format);
    base_ = read_configuration(folder_ / "base.yaml", parameter_table());
    workers_ = simultaneous_runs(line, base_);
    // A zip file or a copy by way of Windows loses the mode.
    const Path runner = folder_ / "target-runner";
    if (exists(runner) && !find_program(absolute(runner).string())) make_executable(runner);
}

void Tuning::declare_complete(const Path& folder) {
    make_executable(folder / "target-runner");
    set_journal_build(folder / "journal", runner_build());
    write_file(folder / format_file_name, fmt::format("{}\n", tuning_format));
}

Path Tuning::format_file() const { return folder_ / format_file_name; }

Arguments Tuning::list(const std::string& name) const {
    const std::string text = read_text(folder_ / name);
    LineReader reader(text, (folder_ / name).string());
    Arguments entries;
    while (reader.advance()) {
        const std::string_view entry = trimmed(reader.line().substr(0, reader.line().find('#')));
        if (!entry.empty()) entries.emplace_back(entry);
    }
    if (entries.empty()) reader.refuse("it lists no instance");
    return entries;
}

Command Tuning::command(Arguments words) const {
    return {std::move(words), folder_, {{"SKD_TARGET_RUNNER", target_runner().string()}}};
}

double Tuning::cost_of(const std::string& call) const {
    const Outcome outcome = run_process(command({"/bin/sh", "-c", "exec " + call}));
    const auto words = split_words(outcome.output);
    const auto cost = words.empty() ? std::nullopt : parse_number(words.front());
    if (!outcome.succeeded() || !outcome.errors.empty() || !cost) {
        fail(Fault::bad_input, "in {}, this call failed: {}\n{}", folder_.string(), call,
             trimmed(outcome.errors + outcome.output));
    }
    return *cost;
}

std::vector<Costs> Tuning::evaluate(const std::vector<Configuration>& configurations,
                                    const Arguments& instances, std::string_view activity) const {
    std::vector costs(configurations.size(), Costs(instances.size()));
    // Instance by instance, so that a change in the machine's load touches all configurations alike.
    work_with_progress(configurations.size() * instances.size(), workers_, activity, [&](std::size_t task) {
        const std::size_t configuration = task % configurations.size();
        const std::size_t instance = task / configurations.size();
        const std::size_t seed = instance + 1;
        std::string call = fmt::format("./target-runner 0 0 {} {}", seed, instances[instance]);
        for (const auto& [name, value] : configurations[configuration].entries())
            call += fmt::format(" --{}={}", name, shell_quoted(value));
        costs[configuration][instance] = cost_of(call);
    });
    return costs;
}

Configuration on_top_of(Configuration base, const Configuration& changes) {
    base.override_with(changes);
    return base;
}

std::string config_text(const Configuration& configuration, const std::set<std::string_view>& without) {
    std::string text = configuration.preset() ? fmt::format("preset: {}\n", *configuration.preset()) : "";
    for (const Parameter* parameter : parameter_table().parameters()) {
        if (configuration.values().contains(parameter->name) && !without.contains(parameter->name)) {
            text += fmt::format("{}: {}\n", parameter->name, configuration.value(*parameter));
        }
    }
    return text;
}

Path target_runner() { return this_program().parent_path() / "skd-target-runner"; }

std::string runner_build() {
    const Path program = target_runner();
    if (!exists(program)) fail(Fault::bad_input, "{} is missing; skd-tune needs it", program.string());
    return fmt::format("{} ({} bytes, time {})", product_version(), file_size(program),
                       last_write_time(program));
}

Flag jobs_flag() { return {"jobs", "N", "the number of cores to make runs on (default: all)"}; }

int simultaneous_runs(const CommandLine& line, const Configuration& configuration) {
    const Parameter& threads = parameter_table().find("threads");
    const auto cores = static_cast<int>(line.integer("jobs", 1, max_jobs).value_or(available_cores()));
    return std::max(1, cores / static_cast<int>(threads.parse(configuration.value(threads)).number));
}

}  // namespace skd
