#include "slurm/campaign/campaign.hpp"

#include <boost/filesystem/operations.hpp>
#include <fmt/ranges.h>

#include "solver/api/registry.hpp"
#include "solver/formats/instances/instance_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

double number_or(const NamedValues& settings, const std::string& name, double fallback) {
    const auto found = settings.find(name);
    return found == settings.end() ? fallback : parse_number(split_words(found->second).front()).value();
}

}  // namespace

FileKind file_kind_of(std::string_view key) {
    if (key == "warm-start") return FileKind::earlier_result;
    const auto file = std::ranges::find(input_files(), key, &InputFile::name);
    if (file == input_files().end()) return FileKind::none;
    return file->is_result ? FileKind::earlier_result : FileKind::algorithm_input;
}

bool CampaignInstance::is_present() const {
    const auto is_here = [](const auto& option) {
        return !find_instance_key(option.first)->names_a_file() || exists(Path(option.second));
    };
    return exists(file) && std::ranges::all_of(options, is_here);
}

Instance CampaignInstance::read() const {
    InstanceOptions reading;
    for (const auto& [key, text] : options) reading.set(key, text);
    return read_instance(file, reading);
}

std::optional<Seconds> Method::time_limit(int customers) const {
    const double seconds = number_or(settings, "time-limit", 0);
    if (seconds == 0) return std::nullopt;
    const bool per_customer = settings.at("time-limit").ends_with("customer");
    return Seconds(per_customer ? seconds * std::max(customers, 1) : seconds);
}

std::int64_t Method::iterations() const {
    return static_cast<std::int64_t>(number_or(settings, "iterations", 0));
}

int Method::threads() const { return static_cast<int>(number_or(settings, "threads", 1)); }

NamedValues Method::start_files(const std::string& instance, std::uint64_t seed) const {
    NamedValues files;
    for (const auto& [key, pattern] : settings) {
        const FileKind kind = file_kind_of(key);
        if (kind == FileKind::none || (outside() && kind == FileKind::algorithm_input)) continue;
        files[key] = fill_placeholders(pattern, {{"name", instance}, {"seed", std::to_string(seed)}});
    }
    return files;
}

std::string Method::description() const {
    std::vector<std::string> parts;
    if (outside()) parts.push_back(fmt::format("command: {}", shell_line(command)));
    for (const auto& [name, value] : settings) parts.push_back(fmt::format("{}: {}", name, value));
    return fmt::format("{}", fmt::join(parts, ", "));
}

int Campaign::threads() const {
    int most = 1;
    for (const CampaignAlgorithm& algorithm : algorithms) most = std::max(most, algorithm.method.threads());
    return most;
}

void Campaign::print_notes() const {
    for (const std::string& note : notes) fmt::print(stderr, "Note: {}\n", note);
}

}  // namespace skd::campaigns
