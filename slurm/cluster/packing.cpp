#include "slurm/cluster/packing.hpp"

namespace skd::campaigns {
namespace {

// Less work than this is not worth a scheduler's effort.
constexpr Seconds shortest_task{60};
constexpr Seconds job_start_up{120};

}  // namespace

Packing pack(const std::vector<RunTime>& runs, const SlurmSettings& settings, const ClusterLimits& limits) {
    // Half of the queue's room stays for the report and for other people.
    const std::size_t most_tasks = std::min<std::size_t>(settings.max_tasks, limits.free_jobs / 2);
    if (most_tasks == 0) fail(Fault::bad_input, "Slurm's queue is full (MaxJobCount); submit later");
    Seconds total{};
    for (const RunTime& run : runs) total += run.likely;
    // A little less, or the rounding of sums would give a task one run too many.
    const Seconds share = std::max(shortest_task, total / static_cast<double>(most_tasks)) * (1 - 1e-9);
    const std::size_t fewest_per_task = (runs.size() + most_tasks - 1) / most_tasks;
    const std::size_t wanted = std::max<std::size_t>(settings.runs_per_task.value_or(0), fewest_per_task);
    const Seconds room = std::max(limits.longest_job - job_start_up, limits.longest_job / 2);

    Packing packing{.array_size = limits.array_size};
    while (packing.packed < runs.size() && packing.task_sizes.size() < most_tasks) {
        RunTime task;
        std::size_t size = 0;
        for (; packing.packed < runs.size(); ++size, ++packing.packed) {
            const RunTime& next = runs[packing.packed];
            const bool full = settings.runs_per_task ? size == wanted : task.likely >= share;
            if (full || (size > 0 && task.at_most + next.at_most > room)) break;
            if (!next.guessed && next.likely >= limits.longest_job) {
                fail(Fault::bad_input, "a run needs {:.0f} s, and a job may last {:.0f} s",
                     next.likely.count(), limits.longest_job.count());
            }
            task = {task.likely + next.likely, task.at_most + next.at_most};
        }
        packing.task_sizes.push_back(size);
        packing.task_time =
            std::max(packing.task_time, std::min(task.at_most + job_start_up, limits.longest_job));
    }
    return packing;
}

}  // namespace skd::campaigns
