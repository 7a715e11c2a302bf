#include "irace/runner/journal.hpp"

#include <cstring>
#include <fstream>

#include "solver/api/registry.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/hash.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"
#include "solver/support/version.hpp"

namespace skd {
namespace {

// Closes an entry, so that one cut short by a crash or a full disk is not believed.
constexpr std::string_view entry_end = "v1";
constexpr const char* build_name = "build";

// Any other parameter is part of a key only when it is off its default, so that adding one to the table does
// not cost the journals their answers.
constexpr std::string_view parameters_of_first_format =
    " seed iterations time-limit threads objective algorithm expeditions expedition-length start-heat "
    "end-heat expedition-jitter expedition-size region-share region-size region-length region-heat "
    "first-polish-share last-polish-share polish-moves polish-heat polish-jitter cap-rate polish-size "
    "crossings injections removed string-length split-rate timely-rate rewire-rate opening-rate "
    "blink-rate discount-rate vector-code start start-weights start-rounds subproblems neighbourhood "
    "replacements population scalarisation crossover-rate mutation-rate mutation strategy metric "
    "granularity archive-size additional-size memory-size cycle-length min-gain perturbation-slack "
    "perturbation-moves learning learning-set extraction-rate injection-rate groups grouping groups-fed "
    "groups-drawn-from seeding pattern-size min-count patterns-tried candidates decay reward ";

bool is_part_of_key(const std::string& name, const Configuration& configuration) {
    if (parameters_of_first_format.find(' ' + name + ' ') != std::string_view::npos) return true;
    const Parameter& parameter = parameter_table().find(name);
    return configuration.value(parameter) != parameter.default_value;
}

std::string trial_text(const Instance& instance, const Trial& trial, const ResolvedConfiguration& resolved) {
    std::string text = fmt::format(" {} {} {} {}", instance.hash(), trial.cost.name(), trial.cost.target_gap,
                                   trial.bound.value_or(Seconds{}).count());
    for (const ParameterRecord& parameter : resolved.applied) {
        if (!is_part_of_key(parameter.name, trial.configuration)) continue;
        std::visit([&](const auto& value) { text += fmt::format(" {}={}", parameter.name, value); },
                   parameter.value);
    }
    return text;
}

}  // namespace

JournalEntry::JournalEntry(const Path& folder, const Instance& instance, const Trial& trial,
                           std::string_view other_inputs) {
    const ResolvedConfiguration resolved = trial.configuration.resolve(instance);
    file_ = folder / fmt::format("{}.txt", run_section.read(resolved.values).seed);
    const std::string text = journal_build(folder).value_or(std::string(product_version())) +
                             trial_text(instance, trial, resolved).append(other_inputs);
    Hash hash;
    for (const unsigned char letter : text) hash.add(letter);
    key_ = fmt::format("{:016x}", hash.value());
}

std::optional<Answer> JournalEntry::recall() const {
    std::ifstream file(file_.string());
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with(key_)) continue;
        const auto words = split_words(line);
        if (words.back().starts_with('v') && parse_number(words.back().substr(1)) > 1) {
            fail(Fault::bad_input, "{} has an answer of format {}, and this skd knows only {}",
                 file_.string(), words.back(), entry_end);
        }
        if (words.size() != 4 || words[3] != entry_end) continue;
        const auto cost = parse_number(words[1]);
        const auto time = parse_number(words[2]);
        if (cost && time) return Answer{*cost, Seconds(*time)};
    }
    return std::nullopt;
}

void JournalEntry::record(const Answer& answer) const {
    make_folder(file_.parent_path());
    std::ofstream file(file_.string(), std::ios::app);
    // The line break comes first, to part this entry from a damaged one.
    file << fmt::format("\n{} {} {} {}", key_, answer.cost, answer.time.count(), entry_end);
    file.close();
    if (!file) fail(Fault::cannot_write, "cannot write {}: {}", file_.string(), std::strerror(errno));
}

std::optional<std::string> journal_build(const Path& folder) {
    std::ifstream file((folder / build_name).string());
    std::string build;
    if (!std::getline(file, build)) return std::nullopt;
    return std::string(trimmed(build));
}

void set_journal_build(const Path& folder, std::string_view build) {
    make_folder(folder);
    write_file(folder / build_name, fmt::format("{}\n", build));
}

}  // namespace skd
