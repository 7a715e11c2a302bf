#include "irace/runner/journal.hpp"

#include <cstring>
#include <fstream>

#include "solver/io/output_file.hpp"
#include "solver/io/result_writer.hpp"
#include "solver/io/text.hpp"
#include "solver/model/errors.hpp"
#include "solver/model/hash.hpp"

namespace skd {
namespace {

// Closes an entry, so that one cut short by a crash or a full disk is not believed.
constexpr std::string_view entry_end = "v1";

std::string trial_text(const Instance& instance, const Trial& trial, const ResolvedConfiguration& resolved) {
    std::string text = fmt::format("{} {} {} {} {}", product_version(), instance.hash(), trial.cost.name(),
                                   trial.cost.target_gap, trial.bound.value_or(Seconds{}).count());
    for (const ParameterRecord& parameter : resolved.applied) {
        std::visit([&](const auto& value) { text += fmt::format(" {}={}", parameter.name, value); },
                   parameter.value);
    }
    return text;
}

}  // namespace

JournalEntry::JournalEntry(const Path& folder, const Instance& instance, const Trial& trial,
                           std::string_view other_inputs) {
    const ResolvedConfiguration resolved = trial.configuration.resolve(instance);
    file_ = folder / fmt::format("{}.txt", resolved.settings.run.seed);
    const std::string text = trial_text(instance, trial, resolved).append(other_inputs);
    Hash hash;
    for (const unsigned char letter : text) hash.add(letter);
    key_ = fmt::format("{:016x}", hash.value());
}

std::optional<Answer> JournalEntry::recall() const {
    std::ifstream file(file_.string());
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with(key_)) continue;
        const auto words = split_words(line);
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
    if (!file) fail(ExitCode::cannot_write, "cannot write {}: {}", file_.string(), std::strerror(errno));
}

}  // namespace skd
