#include <numeric>

#include <boost/filesystem/operations.hpp>

#include "slurm/commands/commands.hpp"
#include "slurm/running/run_plan.hpp"
#include "slurm/running/time_estimates.hpp"
#include "slurm/running/worker.hpp"
#include "solver/cli/program.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"
#include "solver/support/threads.hpp"

namespace skd::campaigns {
namespace {

/// Returns false if it was interrupted or cancelled.
bool work_through(const Batch& batch, const std::vector<Seconds>& times) {
    const Task& runs = batch.tasks.front();
    const std::atomic<bool>& interrupted = catch_interrupts();
    std::atomic<bool> stop = false;
    std::atomic<int> done = 0;
    std::atomic<int> failed = 0;
    std::atomic<double> work_done = 0;
    const Seconds work = std::accumulate(times.begin(), times.end(), Seconds{});
    const Worker worker(batch.output(), stop);
    const Stopwatch stopwatch;
    ProgressBar bar;
    in_parallel(
        runs.size(), batch.workers,
        [&](std::size_t index) {
            if (stop) return;
            ++(worker.attempt(runs[index]) ? done : failed);
            work_done += times[index].count();
        },
        [&] {
            if (interrupted || exists(batch.cancel_mark())) stop = true;
            const double share = work_done / work.count();
            const Seconds left = share > 0 ? stopwatch.elapsed() * (1 / share - 1) : work / batch.workers;
            bar.show(share, fmt::format("{} of {} runs, {} failed, about {} left", done.load(), runs.size(),
                                        failed.load(), in_words(left)));
        });
    return !stop;
}

}  // namespace

bool run_campaign(const Campaign& campaign, int workers, Share share) {
    Batch batch;
    std::optional<FileLock> running;
    std::vector<Seconds> times;
    {
        const Claim claim(campaign);
        std::vector<std::size_t> runs = claim.plan().runs;
        std::erase_if(runs, [&](std::size_t run) { return run % share.count != share.number - 1; });
        if (runs.empty()) return true;
        const TimeEstimates estimates(campaign, claim.plan().status);
        for (const std::size_t run : runs) times.push_back(estimates.of(run).likely);
        batch = claim.take(runs, {runs.size()});
        batch.workers = workers;
        running.emplace(batch.lock());
        write_batch(batch);
    }
    const bool finished = work_through(batch, times);
    const bool cancelled = exists(batch.cancel_mark());
    running.reset();
    // On NFS a folder stays for as long as someone has one of its files open.
    boost::system::error_code in_use;
    remove_all(batch.folder, in_use);
    if (cancelled && !finished) fail(Fault::no_solution, "cancelled; the same command goes on from here");
    return finished;
}

void work_on_task(const Path& batch_folder, std::size_t task) {
    const Batch batch = read_batch(canonical(batch_folder));
    if (task >= batch.tasks.size())
        fail(Fault::bad_setting, "the batch has only {} tasks", batch.tasks.size());
    const std::atomic<bool>& interrupted = catch_interrupts();
    const Worker worker(batch.output(), interrupted);
    fmt::print(stderr, "{}\n", task_start_line);
    std::size_t failed = 0;
    for (const Run& run : batch.tasks[task]) {
        if (!worker.attempt(run)) ++failed;
        if (interrupted) return;
    }
    fmt::print(stderr, "{}\n", task_end_line);
    if (failed > 0)
        fail(Fault::no_solution, "{} failed; `skd-campaign status` says why", counted(failed, "run"));
}

}  // namespace skd::campaigns
