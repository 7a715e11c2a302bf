#include <fmt/format.h>

#include "slurm/cluster/job_script.hpp"
#include "slurm/cluster/packing.hpp"
#include "slurm/commands/commands.hpp"
#include "slurm/running/agenda.hpp"
#include "slurm/running/forecast.hpp"
#include "solver/io/duration_text.hpp"
#include "solver/io/output_file.hpp"
#include "solver/io/process.hpp"
#include "solver/model/errors.hpp"

namespace skd::campaigns {
namespace {

/// Room for the arc tables, which stop growing once they are computed on demand, and for large fronts.
int task_megabytes(const Campaign& campaign) {
    int customers = 0;
    for (const Problem& problem : campaign.problems) customers = std::max(customers, problem.customers);
    const bool outside = std::any_of(campaign.contenders.begin(), campaign.contenders.end(),
                                     [](const Contender& contender) { return contender.method.outside(); });
    const int ours = (512 + std::min(customers, 3584)) * campaign.threads();
    return outside ? ours + 1024 + customers / 100 * customers / 100 : ours;
}

/// The jobs that do an agenda.
class Submission {
public:
    Submission(const Campaign& campaign, const Agenda& agenda, const ClusterLimits& limits)
        : campaign_(&campaign),
          agenda_(&agenda),
          limits_(limits),
          forecast_(campaign, agenda.survey),
          array_template_(JobTemplate::for_array(campaign.slurm)),
          report_template_(JobTemplate::for_report(campaign.slurm)) {
        std::vector<RunTime> times;
        times.reserve(agenda.runs.size());
        for (const std::size_t run : agenda.runs)
            times.push_back({forecast_.likely(run), forecast_.at_most(run)});
        packing_ = pack(times, campaign.slurm, limits);
    }

    void describe() const {
        const Campaign& campaign = *campaign_;
        fmt::print("{} runs: {} instances x {} algorithms x {} seeds\n", campaign.size(),
                   campaign.problems.size(), campaign.contenders.size(), campaign.seeds.size());
        const std::size_t done = agenda_->survey.count(RunState::done);
        const double hours = forecast_.core_time(agenda_->runs) / std::chrono::hours(1);
        fmt::print("{} done, {} under way, {} to do in about {:.{}f} core-hours\n", done,
                   campaign.size() - done - agenda_->runs.size(), agenda_->runs.size(), hours,
                   hours < 1 ? 3 : 1);
        if (agenda_->runs.empty()) return;
        fmt::print(
            "Slurm jobs: {} tasks in {} arrays, then the report. A task has up to {} runs; derived limits {} "
            "and {} MB\n",
            packing_.task_sizes.size(), packing_.arrays(),
            *std::max_element(packing_.task_sizes.begin(), packing_.task_sizes.end()),
            in_words(packing_.task_time), task_megabytes(campaign));
        if (const std::size_t left = agenda_->runs.size() - packing_.packed; left > 0) {
            fmt::print(
                "{} runs do not fit the limits on tasks and their time; submit again once these are done\n",
                left);
        }
    }

    void queue(const Claim& claim) const {
        Batch batch = claim.take(agenda_->runs, packing_.task_sizes);
        batch.array_size = packing_.array_size;
        write_batch(batch);
        std::vector<std::string> arrays;
        for (const QueuedJob& job : agenda_->activity.jobs) {
            if (arrays.empty() || arrays.back() != job.id) arrays.push_back(job.id);
        }
        for (std::size_t array = 0; array < batch.arrays(); ++array) {
            const Path script = batch.folder / fmt::format("array-{}.sbatch", array);
            write_file(script, array_template_.script_for(array_job(batch, array)));
            // Slurm throttles each array by itself, so throttled ones take turns.
            arrays.push_back(
                submit_job(script, campaign_->slurm.throttle ? arrays : std::vector<std::string>{}));
            fmt::print("Queued array {}\n", arrays.back());
        }
        const Path script = batch.folder / "report.sbatch";
        write_file(script, report_template_.script_for(report_job(batch)));
        fmt::print("Queued report {}\nScripts and logs are in {}\n", submit_job(script, arrays),
                   batch.folder.string());
    }

private:
    [[nodiscard]] std::string stored_program() const {
        return Layout{campaign_->output}.build(agenda_->pinning.build).string();
    }

    [[nodiscard]] Job array_job(const Batch& batch, std::size_t array) const {
        const std::size_t first = array * batch.array_size;
        const std::size_t size = std::min(batch.array_size, batch.tasks.size() - first);
        const auto& throttle = campaign_->slurm.throttle;
        return {batch.job_name(array),
                fmt::format("array-{}-%a.log", array),
                packing_.task_time,
                task_megabytes(*campaign_),
                {fmt::format("--array=0-{}{}", size - 1, throttle ? fmt::format("%{}", *throttle) : ""),
                 fmt::format("--cpus-per-task={}", campaign_->threads())},
                fmt::format("{} \"$(({} + SLURM_ARRAY_TASK_ID))\"",
                            shell_line({stored_program(), "work", batch.folder.string()}), first)};
    }

    [[nodiscard]] Job report_job(const Batch& batch) const {
        const auto runs = static_cast<int>(campaign_->size());
        return {batch.report_job_name(),
                "report.log",
                std::min(Seconds(600 + 0.05 * runs), limits_.longest_job),
                1024 + runs / 100,
                {},
                shell_line({stored_program(), "report", campaign_->file.string()})};
    }

    const Campaign* campaign_;
    const Agenda* agenda_;
    ClusterLimits limits_;
    Forecast forecast_;
    JobTemplate array_template_;
    JobTemplate report_template_;
    Packing packing_;
};

}  // namespace

void plan_campaign(const Campaign& campaign) {
    ClusterLimits limits;
    try {
        if (campaign.slurm.given) limits = cluster_limits(campaign.slurm.partition);
    } catch (const Error& error) {
        fmt::print(stderr, "Note: Slurm's default limits are assumed, since {}\n", error.what());
    }
    const Agenda agenda = agenda_of(campaign);
    Submission(campaign, agenda, limits).describe();
}

void submit_campaign(const Campaign& campaign) {
    const Claim claim(campaign);
    const Submission submission(campaign, claim.agenda(), cluster_limits(campaign.slurm.partition));
    submission.describe();
    if (claim.agenda().runs.empty()) {
        fmt::print("Nothing to submit\n");
    } else {
        submission.queue(claim);
    }
}

}  // namespace skd::campaigns
