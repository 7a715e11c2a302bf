#pragma once

#include <array>

#include "slurm/cluster/queue.hpp"
#include "slurm/store/records.hpp"

// Finds out how far a campaign is, from its files, its locks and Slurm's queue.
namespace skd::campaigns {

/// A campaign's batches, and what Slurm holds of them.
struct BatchStatus {
    std::vector<Batch> batches;
    std::vector<QueuedJob> jobs;
    std::string queue_error;  // why Slurm could not be asked
};

/// Asks Slurm only if a batch may still be queued, and does not fail if Slurm gives no answer.
[[nodiscard]] BatchStatus batch_status_in(const OutputFolder& output);

/// As batch_status_in(), once jobs that are ending have left the queue, or a minute has passed.
[[nodiscard]] BatchStatus settled_batch_status_in(const OutputFolder& output);

/// Records which batches Slurm is done with, so that the folder can later be used without Slurm.
/// Only the holder of the folder's lock may, since a batch that is being submitted looks the same.
void mark_ended_batches(const BatchStatus& batch_status);

/// `unknown` is a run that Slurm may still hold, when Slurm cannot be asked.
enum class RunState : std::uint8_t { done, running, queued, failed, missing, unknown };
inline constexpr std::array<std::string_view, 6> run_state_names{"done",   "running", "queued",
                                                                 "failed", "missing", "unknown"};

/// The state of each run of a campaign, by number.
struct Status {
    std::vector<RunState> states;
    std::map<std::size_t, std::string> causes;  // of the failed runs
    std::vector<Run> under_way;                 // whether or not the campaign file still has them

    [[nodiscard]] std::size_t count(RunState state) const { return std::ranges::count(states, state); }
    /// The runs that are missing or have failed.
    [[nodiscard]] std::vector<std::size_t> to_do() const;
    /// The failed runs, grouped by their cause, with the commonest cause first.
    [[nodiscard]] std::vector<std::pair<std::string, std::vector<std::size_t>>> runs_by_cause() const;
};

/// Looks for each run's result. `batch_status` is taken first, so that a task which ends in between has its
/// results seen.
[[nodiscard]] Status status_of(const Campaign& campaign, const BatchStatus& batch_status);

}  // namespace skd::campaigns
