#pragma once

#include "slurm/running/status.hpp"
#include "slurm/store/provenance.hpp"
#include "solver/support/file_lock.hpp"

namespace skd::campaigns {

/// What is left of a campaign, with everything checked that its runs need.
struct RunPlan {
    BatchStatus batch_status;
    Status status;
    ManifestUpdate update;
    /// The runs to do, by number. They go seed by seed, so that a partial report is balanced, and are
    /// shuffled within a seed, so that no algorithm has a slow node or a busy hour to itself.
    std::vector<std::size_t> runs;
};

/// Prints the notes that a user should see before runs begin, and changes nothing on disk. Fails as
/// manifest_update() does, or if the build that an unfinished algorithm began with is gone.
[[nodiscard]] RunPlan run_plan_of(const Campaign& campaign);

/// While it lives, no other `run` or `submit` takes any of the campaign's runs.
class Claim {
public:
    /// Waits for the lock and makes the plan. The campaign must outlive the claim.
    /// Fails if Slurm may hold some of the runs but cannot be asked.
    explicit Claim(const Campaign& campaign);

    [[nodiscard]] const RunPlan& plan() const { return plan_; }

    /// Stores what workers need, and returns a new batch with these runs, which is yet to be written.
    [[nodiscard]] Batch take(const std::vector<std::size_t>& runs,
                             const std::vector<std::size_t>& task_sizes) const;

private:
    const Campaign* campaign_;
    FileLock lock_;
    RunPlan plan_;
};

}  // namespace skd::campaigns
