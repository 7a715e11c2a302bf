#include "slurm/campaign/campaign.hpp"

#include <boost/filesystem/operations.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/formats/instances/instance_file.hpp"
#include "solver/support/process.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

double number_or(const NamedValues& settings, const std::string& name, double fallback) {
    const auto found = settings.find(name);
    return found == settings.end() ? fallback : parse_number(split_words(found->second).front()).value();
}

}  // namespace

Instance Problem::read() const {
    InstanceOptions reading;
    for (const auto& [key, text] : options) reading.set(key, text);
    return read_instance(file, reading);
}

std::optional<Seconds> Method::time_limit(int customers) const {
    const double seconds = number_or(settings, "time-limit", 0);
    if (seconds == 0) return std::nullopt;
    return Seconds(settings.at("time-limit").ends_with("customer") ? seconds * std::max(customers, 1)
                                                                   : seconds);
}

std::int64_t Method::iterations() const {
    return static_cast<std::int64_t>(number_or(settings, "iterations", 0));
}

int Method::threads() const { return static_cast<int>(number_or(settings, "threads", 1)); }

NamedValues Method::start_files(const std::string& instance, std::uint64_t seed) const {
    NamedValues files;
    for (const std::string_view key : start_keys) {
        const auto pattern = settings.find(std::string(key));
        // An outside command's weights are a variable like any other, and need not be a file.
        if (pattern == settings.end() || (outside() && key == "weights")) continue;
        files[pattern->first] = filled(pattern->second, {{"name", instance}, {"seed", std::to_string(seed)}});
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
    for (const Contender& contender : contenders) most = std::max(most, contender.method.threads());
    return most;
}

void Campaign::print_notes() const {
    for (const std::string& note : notes) fmt::print(stderr, "Note: {}\n", note);
}

Path located(const std::string& text, const Path& folder) {
    const char* const home = std::getenv("HOME");
    if (text.starts_with("~/") && home != nullptr && !exists(folder / "~"))
        return Path(home) / text.substr(2);
    return absolute(Path(text), folder);
}

std::vector<std::string> as_flags(const NamedValues& values) {
    std::vector<std::string> flags;
    flags.reserve(values.size());
    for (const auto& [name, value] : values) flags.push_back(fmt::format("--{}={}", name, value));
    return flags;
}

std::string filled(std::string_view pattern, const NamedValues& values) {
    std::string text;
    while (!pattern.empty()) {
        const std::size_t end = pattern.front() == '{' ? pattern.find('}') : std::string_view::npos;
        const auto found = end == std::string_view::npos
                               ? values.end()
                               : values.find(std::string(pattern.substr(1, end - 1)));
        text += found == values.end() ? pattern.substr(0, 1) : found->second;
        pattern.remove_prefix(found == values.end() ? 1 : end + 1);
    }
    return text;
}

}  // namespace skd::campaigns
