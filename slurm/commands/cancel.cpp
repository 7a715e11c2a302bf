#include <set>

#include "slurm/commands/commands.hpp"
#include "slurm/running/survey.hpp"
#include "slurm/store/file_lock.hpp"
#include "solver/io/output_file.hpp"
#include "solver/model/errors.hpp"

namespace skd::campaigns {

void cancel_campaign(const Path& output) {
    const Layout layout{output};
    if (entries_of(layout.batches()).empty()) {
        fmt::print("Nothing to cancel\n");
        return;
    }
    const FileLock lock(layout.lock());
    const BatchActivity activity = activity_in(layout);
    int local = 0;
    for (const Batch& batch : activity.batches) {
        if (batch.on_slurm() || !FileLock::held(batch.lock())) continue;
        write_file(batch.cancel_mark(), "");
        ++local;
    }
    if (!activity.queue_error.empty())
        fail(ExitCode::bad_input, "no job was cancelled: {}", activity.queue_error);

    // Newest first, or the end of one job would start those that wait for it.
    std::set<std::uint64_t, std::greater<>> ids;
    for (const QueuedJob& job : activity.jobs) ids.insert(std::stoull(job.id));
    for (const std::uint64_t id : ids) cancel_job(std::to_string(id));
    mark_ended_batches(settled_activity_in(layout));
    fmt::print("Cancelled {} Slurm jobs and {} local sessions; finished runs are kept\n", ids.size(), local);
}

}  // namespace skd::campaigns
