#pragma once

#include "slurm/campaign/campaign.hpp"

// What the commands of skd-campaign do, once their arguments are read. Each prints its outcome.
namespace skd::campaigns {

/// Prints what is left to run, and the jobs that `submit` would queue.
void plan_campaign(const Campaign& campaign);

/// Queues the runs that are left, and the report after them.
void submit_campaign(const Campaign& campaign);

/// Does one task of a submitted batch. Fails with Fault::no_solution at the end if a run failed.
void work_on_task(const Path& batch_folder, std::size_t task);

/// Every `count`th run, from the `number`th on.
struct Share {
    std::size_t number = 1;
    std::size_t count = 1;
};

/// Does the runs that are left, `workers` at a time. Returns false if it was interrupted, and fails if it is
/// cancelled.
[[nodiscard]] bool run_campaign(const Campaign& campaign, int workers, Share share);

/// Stops the campaign's Slurm jobs and local runs. Fails with Fault::bad_input if Slurm cannot be asked.
void cancel_campaign(const OutputFolder& output);

enum class StatusForm : std::uint8_t { text, json };

/// Prints the number of runs in each state, and the causes of failures. Returns the number of failed runs.
std::size_t print_status(const Campaign& campaign, StatusForm form);

}  // namespace skd::campaigns
