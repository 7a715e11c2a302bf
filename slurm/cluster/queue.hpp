#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "solver/support/deadline.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/path.hpp"

namespace skd::campaigns {

/// A job, or one task of an array.
struct QueuedJob {
    enum class State : std::uint8_t { waiting, running, ending };

    std::string name;
    std::string id;  // of the whole array
    std::size_t task = 0;
    State state = State::waiting;
    std::string cluster;
};

/// What a cluster allows. The defaults are those of a Slurm that is not configured otherwise and has an empty
/// queue.
struct ClusterLimits {
    std::size_t array_size = 1001;
    std::size_t free_jobs = 10'000;
    Seconds longest_job{std::numeric_limits<double>::infinity()};
    bool allocates_memory = true;
    std::vector<std::string> absent_partitions;  // of those that were asked for
};

/// Slurm's commands on one cluster. Each fails with Slurm's own message.
struct Queue {
    std::string cluster;  // empty for the local one, which needs no accounting database

    /// The jobs of these names that are still in the queue.
    [[nodiscard]] std::vector<QueuedJob> jobs(const std::vector<std::string>& names) const;
    /// `partitions` is a list with commas, or empty for the default partition.
    [[nodiscard]] ClusterLimits limits(const std::string& partitions) const;
    /// Queues a script from its own folder, to follow the jobs in `after`. Returns the job's ID.
    [[nodiscard]] std::string submit(const Path& script, std::vector<std::string> options,
                                     const std::vector<std::string>& after) const;
    /// Cancels the newest first, or the end of one job would start those that wait for it.
    void cancel(const std::vector<std::string>& ids) const;

private:
    // NOLINTNEXTLINE(modernize-use-nodiscard): scancel has no answer
    std::string ask(std::vector<std::string> words) const;
};

/// Whether sbatch refused a job because the user's account or QOS allows no more of them in the queue.
[[nodiscard]] bool is_submit_limit(const Error& refusal);

/// Reads minutes[:seconds], hours:minutes:seconds or days-hours[:minutes[:seconds]]. Gives nothing for any
/// other text, or for 0, neither of which sets a limit.
[[nodiscard]] std::optional<Seconds> parse_slurm_time(std::string_view text);

}  // namespace skd::campaigns
