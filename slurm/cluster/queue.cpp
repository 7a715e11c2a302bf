#include "slurm/cluster/queue.hpp"

#include <array>
#include <map>
#include <set>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/ranges.h>

#include "solver/experiment/slurm_calls.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

/// The rest of the line after `key =` in scontrol's configuration.
std::string_view setting(std::string_view configuration, std::string_view key) {
    const std::size_t offset = configuration.find(key);
    if (offset == std::string_view::npos) return {};
    configuration.remove_prefix(configuration.find('=', offset) + 1);
    return take_line(configuration);
}

std::size_t configured(std::string_view configuration, std::string_view key, std::size_t fallback) {
    const std::string_view value = setting(configuration, key);
    const auto number = parse_number(trimmed(value.substr(0, value.find(','))));
    return number ? static_cast<std::size_t>(*number) : fallback;
}

QueuedJob::State state_called(std::string_view word) {
    if (word == "RUNNING") return QueuedJob::State::running;
    return word == "COMPLETING" ? QueuedJob::State::ending : QueuedJob::State::waiting;
}

std::vector<std::string> split_at(std::string_view text, const char* separators) {
    std::vector<std::string> parts;
    boost::split(parts, text, boost::is_any_of(separators));
    return parts;
}

/// Each partition's time limit, under its name; and the default partition's also under "".
std::map<std::string, std::optional<Seconds>> time_limits_in(const std::string& answer) {
    std::map<std::string, std::optional<Seconds>> limits;
    for (LineReader reader(answer, "sinfo's answer"); reader.advance();) {
        const std::string_view name = reader.words().front();
        const auto time = parse_slurm_time(reader.words().back());
        limits[std::string(name.substr(0, name.find('*')))] = time;
        if (name.ends_with('*')) limits[""] = time;
    }
    return limits;
}

}  // namespace

std::string Queue::ask(std::vector<std::string> words) const {
    if (!cluster.empty()) words.insert(words.begin() + 1, fmt::format("--clusters={}", cluster));
    return ask_slurm(words);
}

std::vector<QueuedJob> Queue::jobs(const std::vector<std::string>& names) const {
    // By name, since squeue fails on an ID that it has forgotten, just as it does when it cannot answer.
    const std::string answer = ask({"squeue", "--noheader", "--all", "--array", "--format=%j %F %K %T",
                                    fmt::format("--name={}", fmt::join(names, ","))});
    std::vector<QueuedJob> jobs;
    for (LineReader reader(answer, "squeue's answer"); reader.advance();) {
        const auto& words = reader.words();
        if (words.size() != 4) reader.refuse("expected a job's name, ID, task and state");
        jobs.push_back({std::string(words[0]), std::string(words[1]),
                        static_cast<std::size_t>(parse_number(words[2]).value_or(0)), state_called(words[3]),
                        cluster});
    }
    return jobs;
}

ClusterLimits Queue::limits(const std::string& partitions) const {
    ClusterLimits limits;
    const std::string configuration = ask({"scontrol", "show", "config"});
    limits.array_size = configured(configuration, "MaxArraySize", limits.array_size);
    limits.array_size =
        std::min(limits.array_size, configured(configuration, "max_array_tasks", limits.array_size));
    if (limits.array_size == 0) fail(Fault::bad_input, "this Slurm allows no job arrays (MaxArraySize is 0)");
    limits.allocates_memory =
        upper_case(setting(configuration, "SelectTypeParameters")).find("MEMORY") != std::string::npos;

    // Finished jobs count until Slurm forgets them.
    const std::size_t known =
        split_words(ask({"squeue", "--noheader", "--all", "--array", "--states=all", "--format=%i"})).size();
    const std::size_t allowed = configured(configuration, "MaxJobCount", limits.free_jobs);
    limits.free_jobs = allowed - std::min(known, allowed);

    const auto time_limits = time_limits_in(ask({"sinfo", "--noheader", "--all", "--format=%P %l"}));
    for (const std::string& partition : split_at(partitions, ",")) {
        if (const auto found = time_limits.find(partition); found != time_limits.end()) {
            limits.longest_job = std::min(limits.longest_job, found->second.value_or(limits.longest_job));
        } else if (!partition.empty()) {
            limits.absent_partitions.push_back(partition);
        }
    }
    return limits;
}

std::string Queue::submit(const Path& script, std::vector<std::string> options,
                          const std::vector<std::string>& after) const {
    if (!cluster.empty()) options.push_back(fmt::format("--clusters={}", cluster));
    if (!after.empty()) options.push_back(fmt::format("--dependency=afterany:{}", fmt::join(after, ":")));
    options.push_back(script.filename().string());
    return sbatch(options, script.parent_path());
}

void Queue::cancel(const std::vector<std::string>& ids) const {
    std::set<std::uint64_t, std::greater<>> numbers;
    for (const std::string& id : ids) numbers.insert(std::stoull(id));
    for (const std::uint64_t number : numbers) ask({"scancel", "--quiet", std::to_string(number)});
}

bool is_submit_limit(const Error& refusal) {
    // As in QOSMaxSubmitJobPerUserLimit and AssocGrpSubmitJobsLimit.
    return std::string_view(refusal.what()).find("SubmitJob") != std::string_view::npos;
}

std::optional<Seconds> parse_slurm_time(std::string_view text) {
    constexpr std::array<double, 4> units{86'400, 3600, 60, 1};
    const std::vector<std::string> parts = split_at(text, "-:");
    const std::size_t first_without_days = parts.size() == 3 ? 1 : 2;
    std::size_t unit = text.find('-') != std::string_view::npos ? 0 : first_without_days;
    Seconds time{};
    for (const std::string& part : parts) {
        const auto count = parse_number(part);
        if (!count || unit == units.size()) return std::nullopt;
        time += Seconds(*count * units.at(unit++));
    }
    return time > Seconds(0) ? std::optional(time) : std::nullopt;
}

}  // namespace skd::campaigns
