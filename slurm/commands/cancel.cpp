#include <set>

#include "slurm/commands/commands.hpp"
#include "slurm/running/activity.hpp"
#include "slurm/store/files.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/file_lock.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {

void cancel_campaign(const Path& output) {
    const Layout layout{output};
    if (entries_of(layout.batches()).empty()) {
        fmt::print("Nothing to cancel\n");
        return;
    }
    const FileLock lock(layout.lock());
    const BatchActivity activity = activity_in(layout);
    std::size_t local = 0;
    for (const Batch& batch : activity.batches) {
        if (batch.on_slurm() || !FileLock::held(batch.lock())) continue;
        write_file(batch.cancel_mark(), "");
        ++local;
    }
    if (!activity.queue_error.empty())
        fail(Fault::bad_input, "no job was cancelled: {}", activity.queue_error);

    std::map<std::string, std::set<std::string>> ids_by_cluster;
    for (const QueuedJob& job : activity.jobs) ids_by_cluster[job.cluster].insert(job.id);
    std::size_t jobs = 0;
    for (const auto& [cluster, ids] : ids_by_cluster) {
        Queue{cluster}.cancel({ids.begin(), ids.end()});
        jobs += ids.size();
    }
    mark_ended_batches(settled_activity_in(layout));
    fmt::print("Cancelled {} and {}; finished runs are kept\n", counted(jobs, "Slurm job"),
               counted(local, "local session"));
}

}  // namespace skd::campaigns
