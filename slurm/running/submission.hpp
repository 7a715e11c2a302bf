#pragma once

#include "slurm/cluster/job_script.hpp"
#include "slurm/running/run_plan.hpp"
#include "slurm/running/time_estimates.hpp"

namespace skd::campaigns {

/// The Slurm jobs that do a plan's runs: arrays of tasks, and then the report.
class Submission {
public:
    /// The campaign and the plan must outlive it. Fails as JobTemplate and pack() do.
    Submission(const Campaign& campaign, const RunPlan& plan, const ClusterLimits& limits);

    [[nodiscard]] std::size_t tasks() const { return packing_.task_sizes.size(); }
    /// Prints the numbers of runs, core-hours and jobs.
    void describe() const;
    /// Writes the batch and its scripts, and queues them. Returns false, with no job left in the queue, if
    /// the
    /// account's limits refuse these tasks but might allow fewer. Fails with any other refusal of sbatch.
    [[nodiscard]] bool queue(const Claim& claim) const;

private:
    void describe_jobs() const;
    /// Adds each job's ID to `queued` as it comes.
    void queue_jobs(const Batch& batch, std::vector<std::string>& queued) const;
    [[nodiscard]] Job array_job(const Batch& batch, std::size_t array) const;
    [[nodiscard]] Job report_job(const Batch& batch) const;
    [[nodiscard]] std::string stored_program() const;
    /// Where memory is not allocated, nodes may claim to have 1 MB, and any request is refused.
    [[nodiscard]] std::optional<int> if_allocated(int megabytes) const;

    const Campaign* campaign_;
    const RunPlan* plan_;
    ClusterLimits limits_;
    TimeEstimates estimates_;
    JobTemplate array_template_;
    JobTemplate report_template_;
    Packing packing_;
};

}  // namespace skd::campaigns
