#include "slurm/cluster/queue.hpp"

#include <cmath>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

#include "solver/io/slurm_calls.hpp"
#include "solver/io/text.hpp"
#include "solver/io/text_file.hpp"
#include "solver/model/errors.hpp"

namespace skd::campaigns {
namespace {

/// The number after `key` in scontrol's configuration, or else `fallback`.
std::size_t configured(std::string_view configuration, std::string_view key, std::size_t fallback) {
    const std::size_t place = configuration.find(key);
    if (place == std::string_view::npos) return fallback;
    const std::string_view rest = configuration.substr(configuration.find('=', place) + 1);
    const auto number = parse_number(trimmed(rest.substr(0, rest.find_first_of(",\n"))));
    return number ? static_cast<std::size_t>(*number) : fallback;
}

QueuedJob::State state_called(std::string_view word) {
    if (word == "RUNNING") return QueuedJob::State::running;
    return word == "COMPLETING" ? QueuedJob::State::ending : QueuedJob::State::waiting;
}

}  // namespace

std::vector<QueuedJob> queued_jobs(const std::vector<std::string>& names) {
    const std::string answer = ask_slurm({"squeue", "--noheader", "--all", "--array", "--format=%j %F %K %T",
                                          fmt::format("--name={}", fmt::join(names, ","))});
    std::vector<QueuedJob> jobs;
    for (LineReader reader(answer, "squeue's answer"); reader.advance();) {
        const auto& words = reader.words();
        if (words.size() != 4) reader.refuse("expected a job's name, ID, task and state");
        jobs.push_back({std::string(words[0]), std::string(words[1]),
                        static_cast<std::size_t>(parse_number(words[2]).value_or(0)),
                        state_called(words[3])});
    }
    return jobs;
}

std::string submit_job(const Path& script, const std::vector<std::string>& after) {
    std::vector<std::string> words;
    if (!after.empty()) words.push_back(fmt::format("--dependency=afterany:{}", fmt::join(after, ":")));
    words.push_back(script.filename().string());
    return sbatch(words, script.parent_path());
}

void cancel_job(const std::string& id) { ask_slurm({"scancel", "--quiet", id}); }

ClusterLimits cluster_limits(const std::string& partitions) {
    ClusterLimits limits;
    const std::string configuration = ask_slurm({"scontrol", "show", "config"});
    limits.array_size = configured(configuration, "MaxArraySize", limits.array_size);
    limits.array_size =
        std::min(limits.array_size, configured(configuration, "max_array_tasks", limits.array_size));
    if (limits.array_size == 0)
        fail(ExitCode::bad_input, "this Slurm allows no job arrays (MaxArraySize is 0)");

    // Finished jobs count until Slurm forgets them.
    const std::size_t known =
        split_words(ask_slurm({"squeue", "--noheader", "--all", "--array", "--states=all", "--format=%i"}))
            .size();
    const std::size_t allowed = configured(configuration, "MaxJobCount", limits.free_jobs);
    limits.free_jobs = allowed - std::min(known, allowed);

    std::vector<std::string> sinfo{"sinfo", "--noheader", "--format=%P %l"};
    if (!partitions.empty()) sinfo.push_back(fmt::format("--partition={}", partitions));
    const std::string answer = ask_slurm(sinfo);
    for (LineReader reader(answer, "sinfo's answer"); reader.advance();) {
        if (partitions.empty() && !reader.words().front().ends_with('*')) continue;
        if (const auto time = parse_slurm_time(reader.words().back()))
            limits.longest_job = std::min(limits.longest_job, *time);
    }
    return limits;
}

std::optional<Seconds> parse_slurm_time(std::string_view text) {
    std::vector<std::string> parts;
    boost::split(parts, text, [](char letter) { return letter == ':' || letter == '-'; });
    Seconds time{};
    for (const double unit : {1, 60, 3600, 86'400}) {
        if (parts.empty()) break;
        const auto count = parse_number(parts.back());
        if (!count) return std::nullopt;
        time += Seconds(*count * unit);
        parts.pop_back();
    }
    return time;
}

}  // namespace skd::campaigns
