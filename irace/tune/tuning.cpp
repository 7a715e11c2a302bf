#include "irace/tune/tuning.hpp"

#include <boost/filesystem/operations.hpp>

#include "irace/runner/journal.hpp"
#include "irace/tune/configuration_text.hpp"
#include "irace/tune/workers.hpp"
#include "solver/api/registry.hpp"
#include "solver/cli/slow_work.hpp"
#include "solver/config/config_file.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"
#include "solver/support/version.hpp"

namespace skd {
namespace {

constexpr int tuning_format = 1;
constexpr const char* mark_name = "skd-tune.format";

/// The only version whose tunings do not name their build.
constexpr std::string_view first_version = "0.1.0";

void require_known_format(const Path& folder) {
    boost::system::error_code ignored;
    if (!exists(folder / mark_name, ignored)) {
        fail(Fault::bad_input, "{} is not a tuning; skd-tune init makes one", folder.string());
    }
    if (const std::string format(trimmed(read_text(folder / mark_name)));
        format != std::to_string(tuning_format)) {
        fail(Fault::bad_input, "{} is a tuning of format {}, and this skd-tune knows only format {}",
             folder.string(), format, tuning_format);
    }
}

}  // namespace

Tuning::Tuning(const CommandLine& line) : folder_(line.operands().front()) {
    require_known_format(folder_);
    base_ = read_configuration(folder_ / "base.yaml", parameter_table());
    workers_ = simultaneous_runs(line, base_);
    if (!journal_build(folder_ / "journal")) set_journal_build(folder_ / "journal", first_version);
    // A zip file or a copy by way of Windows loses the mode.
    const Path runner = folder_ / "target-runner";
    if (exists(runner) && !find_program(absolute(runner).string())) make_executable(runner);
}

void Tuning::mark(const Path& folder) { write_file(folder / mark_name, fmt::format("{}\n", tuning_format)); }

Path Tuning::mark_file() const { return folder_ / mark_name; }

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
                                    const Arguments& instances, std::string_view what) const {
    std::vector costs(configurations.size(), Costs(instances.size()));
    // Instance by instance, so that a change in the machine's load touches all configurations alike.
    work_with_progress(configurations.size() * instances.size(), workers_, what, [&](std::size_t task) {
        const std::size_t row = task % configurations.size();
        const std::size_t column = task / configurations.size();
        std::string call = fmt::format("./target-runner 0 0 {} {}", column + 1, instances[column]);
        for (const auto& [name, value] : settings_of(configurations[row])) {
            call += fmt::format(" --{}={}", name, shell_quoted(value));
        }
        costs[row][column] = cost_of(call);
    });
    return costs;
}

Path target_runner() { return this_program().parent_path() / "skd-target-runner"; }

std::string runner_build() {
    const Path program = target_runner();
    if (!exists(program)) fail(Fault::bad_input, "{} is missing; skd-tune needs it", program.string());
    return fmt::format("{} ({} bytes, time {})", product_version(), file_size(program),
                       last_write_time(program));
}

void make_executable(const Path& file) {
    permissions(file, boost::filesystem::add_perms | boost::filesystem::perms(0111));
}

}  // namespace skd
