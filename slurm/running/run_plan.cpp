#include "slurm/running/run_plan.hpp"

#include <set>

#include <boost/filesystem/operations.hpp>
#include <fmt/ranges.h>

#include "solver/support/hash.hpp"
#include "solver/support/output_file.hpp"

namespace skd::campaigns {
namespace {

Path lock_in_new_folder(const OutputFolder& output) {
    make_folder(output.root);
    return output.lock();
}

/// Another build's runs must not pass for those of the one that an algorithm began with.
void require_builds(const Campaign& campaign, const RunPlan& plan) {
    std::set<const CampaignAlgorithm*> unfinished;
    for (const std::size_t run : plan.runs) unfinished.insert(&campaign.algorithm_of(run));
    const OutputFolder& output = campaign.output;
    for (const CampaignAlgorithm* algorithm : unfinished) {
        const std::string& build = plan.update.manifest.algorithms.at(algorithm->name).build;
        if (build.empty() || build == plan.update.build || exists(output.build(build))) continue;
        fail(Fault::bad_input,
             "the algorithm '{}' has runs left, but the build that it began with is gone: {}\n"
             "Put that file back, or give the algorithm a new name",
             algorithm->name, output.build(build).string());
    }
}

}  // namespace

RunPlan run_plan_of(const Campaign& campaign) {
    RunPlan plan{settled_batch_status_in(campaign.output)};
    plan.status = status_of(campaign, plan.batch_status);
    plan.update = manifest_update(campaign, plan.status.under_way);
    plan.runs = plan.status.to_do();
    const auto seed_then_shuffled = [&](std::size_t run) {
        return std::pair(run % campaign.seeds.size(), scramble(run));
    };
    std::ranges::sort(plan.runs, {}, seed_then_shuffled);
    require_builds(campaign, plan);

    campaign.print_notes();
    if (!plan.update.on_old_build.empty()) {
        fmt::print(
            stderr,
            "Note: this program has changed, but these algorithms keep the build that they began with: {}.\n"
            "      To run one on the new build, give it a new name, or use another 'output'.\n",
            fmt::join(plan.update.on_old_build, ", "));
    }
    return plan;
}

Claim::Claim(const Campaign& campaign)
    : campaign_(&campaign), lock_(lock_in_new_folder(campaign.output)), plan_(run_plan_of(campaign)) {
    if (const std::size_t unknown = plan_.status.count(RunState::unknown); unknown > 0) {
        fail(Fault::bad_input,
             "{} runs may still be in Slurm's queue, and {}\nTry again later; or, if those jobs are gone for "
             "good, delete {}",
             unknown, plan_.batch_status.queue_error, campaign.output.batches().string());
    }
    mark_ended_batches(plan_.batch_status);
}

Batch Claim::take(const std::vector<std::size_t>& runs, const std::vector<std::size_t>& task_sizes) const {
    const OutputFolder& output = campaign_->output;
    store(plan_.update, output);
    write_inputs(output, campaign_->inputs);
    Batch batch = new_batch(output);
    auto next = runs.begin();
    for (const std::size_t size : task_sizes) {
        Task& task = batch.tasks.emplace_back();
        for (; task.size() < size; ++next) {
            task.push_back(campaign_->run(*next));
            if (plan_.status.states[*next] == RunState::failed) remove(output.failure(task.back()));
        }
    }
    return batch;
}

}  // namespace skd::campaigns
