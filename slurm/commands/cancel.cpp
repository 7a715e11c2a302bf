#include <set>

#include "slurm/commands/commands.hpp"
#include "slurm/running/status.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/file_lock.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {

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
