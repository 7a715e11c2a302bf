#include "irace/runner/journal.hpp"

#include <cstring>
#include <fstream>

#include "irace/runner/journal_format_1.hpp"
#include "solver/support/hash.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"
#include "solver/support/version.hpp"

namespace skd {
namespace {

constexpr int journal_format = 2;

/// What the parameter would be at its default. Only a percentage or `auto` depends on the other values.
double number_at_default(const Instance& instance, const Configuration& configuration,
                         const Parameter& parameter) {
    const Value value = parameter.parse(parameter.default_value);
    if (value.form == Value::Form::plain) return value.number;
    Configuration reset = configuration;
    reset.set(parameter.name, parameter.default_value);
    return reset.resolve(instance).values.at(parameter.name);
}

/// The parameters that apply and would have another value if left at their defaults, as text by name.
std::map<std::string, std::string> changed_values(const Instance& instance,
                                                  const Configuration& configuration) {
    const ResolvedConfiguration resolved = configuration.resolve(instance);
    std::map<std::string, std::string> changed;
    for (const ParameterRecord& record : resolved.applied) {
        const Parameter& parameter = configuration.table().find(record.name);
        if (configuration.value(parameter) == parameter.default_value) continue;
        if (number_at_default(instance, configuration, parameter) == resolved.values.at(parameter.name))
            continue;
        changed[record.name] =
            std::visit([](const auto& value) { return fmt::to_string(value); }, record.value);
    }
    return changed;
}

std::string key_text(const Instance& instance, const Experiment& experiment, const InputContents& inputs) {
    std::string text = fmt::format(" {} {} {} {}", instance.hash(), experiment.cost.name(),
                                   experiment.cost.target_gap, experiment.bound.value_or(Seconds{}).count());
    for (const auto& [name, value] : changed_values(instance, experiment.configuration))
        text += fmt::format(" {}={}", name, value);
    for (const auto& [flag, content] : inputs) text += fmt::format(" --{} {}", flag, content);
    return text;
}

std::string hashed(std::string_view text) {
    Hash hash;
    for (const unsigned char letter : text) hash.add(letter);
    return fmt::format("{:016x}", hash.value());
}

}  // namespace

JournalEntry::JournalEntry(const Path& journal, const Instance& instance, const Experiment& experiment,
                           const InputContents& inputs)
    : file_(journal / fmt::format("{}.txt", run_settings(instance, experiment.configuration).seed)) {
    const std::string build = journal_build(journal).value_or(std::string(product_version()));
    key_ = hashed(build + key_text(instance, experiment, inputs));
    std::string format_1_key;
    std::ifstream file(file_.string());
    for (std::string line; !recorded_ && std::getline(file, line);) {
        // The format comes last, so a line that a crash or a full disk has cut short has none.
        const auto words = split_words(line);
        if (words.empty() || !words.back().starts_with('v')) continue;
        const double format = parse_number(words.back().substr(1)).value_or(0);
        require_known_format(file_.string(), "journal", format, journal_format);
        if (format == 1 && format_1_key.empty())
            format_1_key = hashed(build + format_1_key_text(instance, experiment, inputs));
        if (words.size() != 4 || words[0] != (format == 1 ? format_1_key : key_)) continue;
        const auto cost = parse_number(words[1]);
        const auto time = parse_number(words[2]);
        if (cost && time) recorded_ = Answer{*cost, Seconds(*time)};
    }
}

void JournalEntry::record(const Answer& answer) const {
    make_folder(file_.parent_path());
    std::ofstream file(file_.string(), std::ios::app);
    // The line break comes first, to part this line from a damaged one.
    file << fmt::format("\n{} {} {} v{}", key_, answer.cost, answer.time.count(), journal_format);
    file.close();
    if (!file) fail(Fault::cannot_write, "cannot write {}: {}", file_.string(), std::strerror(errno));
}

std::optional<std::string> journal_build(const Path& journal) {
    std::ifstream file((journal / "build").string());
    std::string build;
    if (!std::getline(file, build)) return std::nullopt;
    return std::string(trimmed(build));
}

void set_journal_build(const Path& journal, std::string_view build) {
    make_folder(journal);
    write_file(journal / "build", fmt::format("{}\n", build));
}

}  // namespace skd
