#include "slurm/running/agenda.hpp"

#include <set>

#include <boost/filesystem/operations.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/support/errors.hpp"
#include "solver/support/hash.hpp"
#include "solver/support/output_file.hpp"

namespace skd::campaigns {
namespace {

Path lock_in_new_folder(const Layout& layout) {
    make_folder(layout.root);
    return layout.lock();
}

/// Another build's runs must not pass for those of the one that an algorithm began with.
void require_builds(const Campaign& campaign, const Agenda& agenda) {
    std::set<const Contender*> unfinished;
    for (const std::size_t run : agenda.runs) unfinished.insert(&campaign.contender_of(run));
    const Layout layout{campaign.output};
    for (const Contender* contender : unfinished) {
        const std::string& build = agenda.pinning.manifest.algorithms.at(contender->name).build;
        if (build.empty() || build == agenda.pinning.build || exists(layout.build(build))) continue;
        fail(Fault::bad_input,
             "the algorithm '{}' has runs left, but the build that it began with is gone: {}\n"
             "Put that file back, or give the algorithm a new name",
             contender->name, layout.build(build).string());
    }
}

}  // namespace

Agenda agenda_of(const Campaign& campaign) {
    Agenda agenda{settled_activity_in({campaign.output})};
    agenda.survey = survey_of(campaign, agenda.activity);
    agenda.pinning = pin(campaign, agenda.survey.under_way);
    agenda.runs = agenda.survey.to_do();
    const auto place = [&](std::size_t run) { return std::pair(run % campaign.seeds.size(), scramble(run)); };
    std::sort(agenda.runs.begin(), agenda.runs.end(), [&](auto a, auto b) { return place(a) < place(b); });
    require_builds(campaign, agenda);

    campaign.print_notes();
    if (!agenda.pinning.on_old_build.empty()) {
        fmt::print(
            stderr,
            "Note: this program has changed, but these algorithms keep the build that they began with: {}.\n"
            "      To run one on the new build, give it a new name, or use another 'output'.\n",
            fmt::join(agenda.pinning.on_old_build, ", "));
    }
    return agenda;
}

Claim::Claim(const Campaign& campaign)
    : campaign_(&campaign), lock_(lock_in_new_folder({campaign.output})), agenda_(agenda_of(campaign)) {
    if (const std::size_t unknown = agenda_.survey.count(RunState::unknown); unknown > 0) {
        fail(Fault::bad_input,
             "{} runs may still be in Slurm's queue, and {}\nTry again later; or, if those jobs are gone for "
             "good, delete {}",
             unknown, agenda_.activity.queue_error, Layout{campaign.output}.batches().string());
    }
    mark_ended_batches(agenda_.activity);
}

Batch Claim::take(const std::vector<std::size_t>& runs, const std::vector<std::size_t>& task_sizes) const {
    const Layout layout{campaign_->output};
    store(agenda_.pinning, layout);
    write_inputs(layout, campaign_->inputs);
    Batch batch = new_batch(layout);
    auto next = runs.begin();
    for (const std::size_t size : task_sizes) {
        Task& task = batch.tasks.emplace_back();
        for (; task.size() < size; ++next) {
            task.push_back(campaign_->run(*next));
            if (agenda_.survey.states[*next] == RunState::failed) remove(layout.failure(task.back()));
        }
    }
    return batch;
}

}  // namespace skd::campaigns
