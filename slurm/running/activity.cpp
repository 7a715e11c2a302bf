#include "slurm/running/activity.hpp"

#include <set>
#include <thread>

#include "slurm/store/files.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"

namespace skd::campaigns {

BatchActivity activity_in(const Layout& layout) {
    BatchActivity activity{read_batches(layout)};
    std::map<std::string, std::vector<std::string>> names_by_cluster;
    for (const Batch& batch : activity.batches) {
        if (!batch.may_be_queued()) continue;
        for (const std::string& name : batch.job_names()) names_by_cluster[batch.cluster].push_back(name);
    }
    try {
        for (const auto& [cluster, names] : names_by_cluster) {
            const std::vector<QueuedJob> jobs = Queue{cluster}.jobs(names);
            activity.jobs.insert(activity.jobs.end(), jobs.begin(), jobs.end());
        }
    } catch (const Error& error) {
        activity.queue_error = error.what();
    }
    return activity;
}

BatchActivity settled_activity_in(const Layout& layout) {
    constexpr Seconds patience{60};
    const auto ending = [](const QueuedJob& job) { return job.state == QueuedJob::State::ending; };
    const Stopwatch stopwatch;
    ProgressBar bar;
    for (;; std::this_thread::sleep_for(Seconds(0.5))) {
        BatchActivity activity = activity_in(layout);
        if (std::none_of(activity.jobs.begin(), activity.jobs.end(), ending) ||
            stopwatch.elapsed() > patience)
            return activity;
        bar.show(stopwatch.elapsed() / patience, "waiting for jobs to leave the queue");
    }
}

void mark_ended_batches(const BatchActivity& activity) {
    if (!activity.queue_error.empty()) return;
    std::set<std::string> queued;
    for (const QueuedJob& job : activity.jobs) queued.insert(job.name);
    const auto is_queued = [&](const std::string& name) { return queued.contains(name); };
    for (const Batch& batch : activity.batches) {
        const std::vector<std::string> names = batch.job_names();
        if (batch.may_be_queued() && std::none_of(names.begin(), names.end(), is_queued))
            write_file(batch.end_mark(), "");
    }
}

std::optional<std::string> cause_in_log(const Path& log) {
    const std::string text = bytes_if_readable(log).value_or("");
    std::string_view cause;
    for (LineReader reader(text, log.string()); reader.advance();) {
        cause = reader.line();
        if (cause == task_end_line) return std::nullopt;
        if (cause.find(" CANCELLED AT ") == std::string_view::npos) continue;
        // scancel gives no reason, or since Slurm 25.05 "DUE to SIGNAL".
        if (cause.find(" DUE TO ") == std::string_view::npos) return std::nullopt;
        break;
    }
    if (cause.empty() || cause == task_start_line) return std::nullopt;
    return fmt::format("its job ended early: {}", cause);
}

}  // namespace skd::campaigns
