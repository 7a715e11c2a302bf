#pragma once

#include "slurm/campaign/campaign.hpp"
#include "slurm/cluster/queue.hpp"

namespace skd::campaigns {

/// How long one run is expected to take.
struct RunTime {
    Seconds likely{};
    Seconds at_most{};     // what a job should allow for it
    bool guessed = false;  // it has a limit on iterations, whose speed is not known
};

/// Runs, in their order, cut into the tasks of job arrays.
struct Packing {
    std::vector<std::size_t> task_sizes;
    std::size_t packed = 0;      // the runs after these must wait for another submission
    std::size_t array_size = 0;  // the most tasks in one array
    Seconds task_time{};         // the time limit that every task gets

    [[nodiscard]] std::size_t arrays() const { return (task_sizes.size() + array_size - 1) / array_size; }
};

/// Short runs share a task, and so do long ones if the cluster or the settings allow too few tasks.
/// Fails with Fault::bad_input if the queue is full, or if a run needs more time than a job may last.
[[nodiscard]] Packing pack(const std::vector<RunTime>& runs, const SlurmSettings& settings,
                           const ClusterLimits& limits);

}  // namespace skd::campaigns
