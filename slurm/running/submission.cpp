#include "slurm/running/submission.hpp"

#include <set>

#include <boost/filesystem/operations.hpp>

#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

/// Room for the arc tables, which stop growing once they are computed on demand, and for large fronts.
int task_megabytes(const Campaign& campaign) {
    int customers = 0;
    for (const CampaignInstance& instance : campaign.instances)
        customers = std::max(customers, instance.facts.customers);
    const bool outside =
        std::ranges::any_of(campaign.algorithms, &Method::outside, &CampaignAlgorithm::method);
    const int for_skd = (512 + std::min(customers, 3584)) * campaign.threads();
    const int for_outside_solver = 1024 + customers / 100 * customers / 100;
    return for_skd + (outside ? for_outside_solver : 0);
}

std::optional<Seconds> time_asked_by(const JobTemplate& script) {
    return parse_slurm_time(script.time().value_or(""));
}

}  // namespace

Submission::Submission(const Campaign& campaign, const RunPlan& plan, const ClusterLimits& limits)
    : campaign_(&campaign),
      plan_(&plan),
      limits_(limits),
      estimates_(campaign, plan.status),
      array_template_(JobTemplate::for_array(campaign.slurm)),
      report_template_(JobTemplate::for_report(campaign.slurm)) {
    std::vector<RunTime> times;
    times.reserve(plan.runs.size());
    for (const std::size_t run : plan.runs) times.push_back(estimates_.of(run));
    ClusterLimits for_tasks = limits;
    for_tasks.longest_job = time_asked_by(array_template_).value_or(limits.longest_job);
    packing_ = pack(times, campaign.slurm, for_tasks);
}

void Submission::describe() const {
    const Campaign& campaign = *campaign_;
    fmt::print("{}: {} x {} x {}\n", counted(campaign.size(), "run"),
               counted(campaign.instances.size(), "instance"),
               counted(campaign.algorithms.size(), "algorithm"), counted(campaign.seeds.size(), "seed"));
    const std::size_t done = plan_->status.count(RunState::done);
    // Summed by algorithm, since reading a method's threads for each run would be slow.
    std::map<const CampaignAlgorithm*, Seconds> times;
    for (const std::size_t run : plan_->runs) times[&campaign.algorithm_of(run)] += estimates_.of(run).likely;
    Seconds core_time{};
    for (const auto& [algorithm, time] : times) core_time += time * algorithm->method.threads();
    const double hours = core_time / std::chrono::hours(1);
    fmt::print("{} done, {} under way, {} to do in about {:.{}f} core-hours\n", done,
               campaign.size() - done - plan_->runs.size(), plan_->runs.size(), hours, hours < 1 ? 3 : 1);
    if (tasks() > 0) describe_jobs();
}

void Submission::describe_jobs() const {
    const Seconds time = time_asked_by(array_template_).value_or(packing_.task_time);
    fmt::print("Slurm jobs: {} in {}, then the report. A task has up to {}, and {}\n",
               counted(tasks(), "task"), counted(packing_.arrays(), "array"),
               counted(std::ranges::max(packing_.task_sizes), "run"), in_words(time));
    if (const std::size_t left = plan_->runs.size() - packing_.packed; left > 0) {
        fmt::print("The limits on tasks and their time leave out {}; submit again once these are done\n",
                   counted(left, "run"));
    }
    if (time > limits_.longest_job) {
        fmt::print(stderr,
                   "Note: the partition allows {}, so unless a QOS lifts that, these tasks never start\n",
                   in_words(limits_.longest_job));
    }
}

bool Submission::queue(const Claim& claim) const {
    const std::string cluster = array_template_.cluster();
    Batch batch = claim.take(plan_->runs, packing_.task_sizes);
    batch.array_size = packing_.array_size;
    batch.cluster = cluster;
    write_batch(batch);
    std::vector<std::string> queued;
    try {
        queue_jobs(batch, queued);
    } catch (const Error& refusal) {
        if (!is_submit_limit(refusal) || tasks() == 1) throw;
        Queue{cluster}.cancel(queued);
        if (queued.empty()) remove_all(batch.folder);
        return false;
    }
    fmt::print("Scripts and logs are in {}\n", batch.folder.string());
    return true;
}

void Submission::queue_jobs(const Batch& batch, std::vector<std::string>& queued) const {
    std::set<std::string> earlier;
    for (const QueuedJob& job : plan_->batch_status.jobs) {
        if (job.cluster == batch.cluster) earlier.insert(job.id);
    }
    const auto send = [&](const JobTemplate& source, const Job& job, const std::string& name, bool waits) {
        const Path script = batch.folder / (name + ".sbatch");
        write_file(script, source.script_for(job));
        std::vector<std::string> after;
        if (waits) after.assign(earlier.begin(), earlier.end());
        queued.push_back(Queue{batch.cluster}.submit(script, source.options_for(job), after));
        earlier.insert(queued.back());
    };
    for (std::size_t array = 0; array < batch.arrays(); ++array) {
        // Slurm throttles each array by itself, so throttled ones take turns.
        send(array_template_, array_job(batch, array), fmt::format("array-{}", array),
             campaign_->slurm.throttle.has_value());
        fmt::print("Queued array {}\n", queued.back());
    }
    send(report_template_, report_job(batch), "report", true);
    fmt::print("Queued report {}\n", queued.back());
}

Job Submission::array_job(const Batch& batch, std::size_t array) const {
    const std::size_t first = array * batch.array_size;
    const std::size_t size = std::min(batch.array_size, batch.tasks.size() - first);
    const auto& throttle = campaign_->slurm.throttle;
    return {.name = batch.job_name(array),
            .log = fmt::format("array-{}-%a.log", array),
            .time = packing_.task_time,
            .megabytes = if_allocated(task_megabytes(*campaign_)),
            .threads = campaign_->threads(),
            .array = fmt::format("0-{}{}", size - 1, throttle ? fmt::format("%{}", *throttle) : ""),
            .command = fmt::format("{} \"$(({} + SLURM_ARRAY_TASK_ID))\"",
                                   shell_line({stored_program(), "work", batch.folder.string()}), first)};
}

Job Submission::report_job(const Batch& batch) const {
    const auto runs = static_cast<int>(campaign_->size());
    return {.name = batch.report_job_name(),
            .log = "report.log",
            .time = std::min(Seconds(600 + 0.05 * runs), limits_.longest_job),
            .megabytes = if_allocated(1024 + runs / 100),
            .command = shell_line({stored_program(), "report", campaign_->file.string()})};
}

std::string Submission::stored_program() const {
    return campaign_->output.build(plan_->update.build).string();
}

std::optional<int> Submission::if_allocated(int megabytes) const {
    return limits_.allocates_memory ? std::optional(megabytes) : std::nullopt;
}

}  // namespace skd::campaigns
