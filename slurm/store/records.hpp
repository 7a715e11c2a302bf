#pragma once

#include "slurm/campaign/campaign.hpp"

// What a campaign stores besides its results. Workers read these, never the campaign file, which may change.
// A reader fails with Fault::bad_input if its file is damaged or of a newer format.
namespace skd::campaigns {

/// An algorithm as its results were made.
struct RecordedAlgorithm {
    Method method;
    Path folder;        // to which its paths are relative
    std::string build;  // the hash of the stored program that runs it, unless it is an outside command
    NamedValues files;  // the hash of each initial front, and of each file that its command names
};

/// What every name in the `runs` folder stands for.
struct Manifest {
    std::map<std::string, RecordedAlgorithm> algorithms;
    std::map<std::string, CampaignInstance> instances;
};

/// Gives an empty manifest if there is none yet.
[[nodiscard]] Manifest read_manifest(const OutputFolder& output);
void write_manifest(const OutputFolder& output, const Manifest& manifest);

/// Gives nothing if no inputs were written yet.
[[nodiscard]] RecordedInputs read_inputs(const OutputFolder& output);
/// Keeps what another campaign file with the same output has written.
void write_inputs(const OutputFolder& output, RecordedInputs inputs);

/// The runs of one task of a Slurm array, which does them one after another.
using Task = std::vector<Run>;

/// A worker writes these to its task's log: the first when it starts, the second when no run is left to try.
inline constexpr std::string_view task_start_line = "This task has begun.";
inline constexpr std::string_view task_end_line = "This task has tried all of its runs.";

/// The runs that one call of `run` or `submit` has taken. A local batch has a single task.
struct Batch {
    Path folder;
    Path origin;                 // its folder when it was made, which tells a copy from the original
    std::size_t array_size = 0;  // tasks in each of its Slurm arrays; 0 for a local batch
    int workers = 1;             // of a local batch
    std::vector<Task> tasks;
    std::string cluster;  // for Slurm's --clusters; empty for the local one

    [[nodiscard]] bool on_slurm() const { return array_size > 0; }
    [[nodiscard]] std::size_t arrays() const {
        return on_slurm() ? (tasks.size() + array_size - 1) / array_size : 0;
    }
    /// Jobs work in `origin`, so a copied or moved folder has none to wait for or to cancel.
    [[nodiscard]] bool may_be_queued() const;
    [[nodiscard]] OutputFolder output() const { return {folder.parent_path().parent_path()}; }

    /// Its jobs are found by name, so a `submit` that dies before it learns their IDs loses none.
    [[nodiscard]] std::string job_name(std::size_t array) const;
    [[nodiscard]] std::string report_job_name() const;
    [[nodiscard]] std::vector<std::string> job_names() const;
    [[nodiscard]] Path log(std::size_t task) const;

    /// Locked while a local batch runs.
    [[nodiscard]] Path lock() const { return folder / "running"; }
    /// Asks a local batch to stop.
    [[nodiscard]] Path cancel_mark() const { return folder / "cancelled"; }
    /// Says that Slurm was seen without its jobs.
    [[nodiscard]] Path end_mark() const { return folder / "ended"; }
};

/// Makes a new folder, and returns its batch, which is empty and not yet written.
[[nodiscard]] Batch new_batch(const OutputFolder& output);
void write_batch(const Batch& batch);
[[nodiscard]] Batch read_batch(const Path& folder);
/// Gives every batch of the campaign, the oldest first.
[[nodiscard]] std::vector<Batch> read_batches(const OutputFolder& output);

}  // namespace skd::campaigns
