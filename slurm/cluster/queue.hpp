#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "solver/io/path.hpp"
#include "solver/model/deadline.hpp"

// Slurm's commands. None needs the accounting database. Each fails with Slurm's own message.
namespace skd::campaigns {

/// A job, or one task of an array.
struct QueuedJob {
    enum class State : std::uint8_t { waiting, running, ending };

    std::string name;
    std::string id;  // of the whole array
    std::size_t task = 0;
    State state = State::waiting;
};

[[nodiscard]] std::vector<QueuedJob> queued_jobs(const std::vector<std::string>& names);

/// Queues a script from its own folder, after the end of the jobs in `after`. Returns the job's ID.
std::string submit_job(const Path& script, const std::vector<std::string>& after);

void cancel_job(const std::string& id);

/// By default, those of a Slurm that is not configured otherwise and has an empty queue.
struct ClusterLimits {
    std::size_t array_size = 1001;
    std::size_t free_jobs = 10'000;
    Seconds longest_job{std::numeric_limits<double>::infinity()};
};

/// `partitions` is a list with commas, or empty for the default partition.
[[nodiscard]] ClusterLimits cluster_limits(const std::string& partitions);

/// A time as Slurm prints it: [[days-]hours:]minutes:seconds.
[[nodiscard]] std::optional<Seconds> parse_slurm_time(std::string_view text);

}  // namespace skd::campaigns
