#include <set>

#include <fmt/ranges.h>

#include "slurm/commands/commands.hpp"
#include "slurm/running/submission.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

ClusterLimits limits_for(const JobTemplate& script) {
    return Queue{script.cluster()}.limits(script.partitions());
}

/// sbatch has the last word, since a site can hide partitions, or map names of its own onto them.
void note_absent_partitions(const ClusterLimits& limits) {
    if (limits.absent_partitions.empty()) return;
    fmt::print(stderr, "Note: sinfo lists no partition {}, so sbatch is likely to refuse the jobs\n",
               fmt::join(limits.absent_partitions, ", "));
}

}  // namespace

void plan_campaign(const Campaign& campaign) {
    const JobTemplate script = JobTemplate::for_array(campaign.slurm);
    ClusterLimits limits;
    try {
        if (campaign.slurm.given) limits = limits_for(script);
    } catch (const Error& error) {
        fmt::print(stderr, "Note: Slurm's default limits are assumed, since {}\n", error.what());
    }
    note_absent_partitions(limits);
    const RunPlan plan = run_plan_of(campaign);
    Submission(campaign, plan, limits).describe();
}

void submit_campaign(const Campaign& campaign) {
    ClusterLimits limits = limits_for(JobTemplate::for_array(campaign.slurm));
    const Claim claim(campaign);
    for (;;) {
        const Submission submission(campaign, claim.plan(), limits);
        submission.describe();
        if (submission.tasks() == 0) {
            fmt::print("Nothing to submit\n");
            return;
        }
        if (submission.queue(claim)) return;
        // Only the accounting database knows an account's limit, so it is found by trying.
        fmt::print("That is more jobs than your account may queue; trying half as many\n");
        limits.free_jobs = submission.tasks();
    }
}

void cancel_campaign(const OutputFolder& output) {
    if (entries_of(output.batches()).empty()) {
        fmt::print("Nothing to cancel\n");
        return;
    }
    const FileLock lock(output.lock());
    const BatchStatus batch_status = batch_status_in(output);
    std::size_t local = 0;
    for (const Batch& batch : batch_status.batches) {
        if (batch.on_slurm() || !FileLock::held(batch.lock())) continue;
        write_file(batch.cancel_mark(), "");
        ++local;
    }
    if (!batch_status.queue_error.empty())
        fail(Fault::bad_input, "no job was cancelled: {}", batch_status.queue_error);

    std::map<std::string, std::set<std::string>> ids_by_cluster;
    for (const QueuedJob& job : batch_status.jobs) ids_by_cluster[job.cluster].insert(job.id);
    std::size_t jobs = 0;
    for (const auto& [cluster, ids] : ids_by_cluster) {
        Queue{cluster}.cancel({ids.begin(), ids.end()});
        jobs += ids.size();
    }
    mark_ended_batches(settled_batch_status_in(output));
    fmt::print("Cancelled {} and {}; finished runs are kept\n", counted(jobs, "Slurm job"),
               counted(local, "local session"));
}

}  // namespace skd::campaigns
