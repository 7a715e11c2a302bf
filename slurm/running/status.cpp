#include "slurm/running/status.hpp"

#include <mutex>
#include <ranges>
#include <set>
#include <thread>
#include <unordered_map>

#include "solver/cli/progress_bar.hpp"
#include "solver/support/file_lock.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {

namespace {

/// Empty if the file cannot be read. A task may have no log yet, and another worker may remove a failure.
std::string content_of(const Path& file) try { return read_bytes(file); } catch (const std::runtime_error&) {
    return "";
}

/// Why a task ended with runs left; nothing if it never began, came to its end, or was cancelled.
std::optional<std::string> cause_in_log(const Path& log) {
    const std::string text = content_of(log);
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

class StatusReader {
public:
    explicit StatusReader(const Campaign& campaign) : campaign_(&campaign) {
        for (const CampaignInstance& instance : campaign.instances)
            instances_.emplace(instance.name, instances_.size());
        for (const CampaignAlgorithm& algorithm : campaign.algorithms)
            algorithms_.emplace(algorithm.name, algorithms_.size());
        for (const std::uint64_t seed : campaign.seeds) seeds_.emplace(seed, seeds_.size());
        status_.states.assign(campaign.size(), RunState::missing);
    }

    void read_files() {
        // On a network file system the time goes in waiting, whatever the cores.
        constexpr int readers = 8;
        const std::size_t folders = campaign_->size() / seeds_.size();
        work_with_progress(folders, readers, "looking for results", [&](std::size_t folder) {
            const std::size_t first = folder * seeds_.size();
            const Run run = campaign_->run(first);
            for (const Path& file : entries_of(campaign_->output.runs(run.algorithm, run.instance)))
                read_file(file, first);
        });
    }

    void read_local(const Batch& batch) {
        if (!FileLock::held(batch.lock())) return;
        for (const Task& task : batch.tasks) mark_under_way(task, RunState::queued, batch.workers);
    }

    void read_queued(const Batch& batch, const BatchStatus& batch_status) {
        if (!batch_status.queue_error.empty()) {
            for (const Task& task : batch.tasks) mark_under_way(task, RunState::unknown, 0);
        }
        for (std::size_t array = 0; array < batch.arrays(); ++array) {
            const std::string name = batch.job_name(array);
            for (const QueuedJob& job : batch_status.jobs) {
                const std::size_t task = array * batch.array_size + job.task;
                if (job.name != name || task >= batch.tasks.size()) continue;
                mark_under_way(batch.tasks[task], RunState::queued,
                               job.state == QueuedJob::State::waiting ? 0 : 1);
            }
        }
    }

    /// Only a run's last attempt counts, so the newest batch comes first.
    void read_logs(const std::vector<Batch>& batches) {
        std::vector<bool> explained(campaign_->size());
        for (const Batch& batch : std::views::reverse(batches)) {
            for (std::size_t task = 0; batch.on_slurm() && task < batch.tasks.size(); ++task) {
                std::vector<std::size_t> left = missing_in(batch.tasks[task]);
                std::erase_if(left, [&](std::size_t run) { return explained[run]; });
                const auto cause = left.empty() ? std::nullopt : cause_in_log(batch.log(task));
                for (const std::size_t run : left) {
                    explained[run] = true;
                    if (cause) set_failed(run, *cause);
                }
            }
        }
    }

    Status finish() { return std::move(status_); }

private:
    void read_file(const Path& file, std::size_t first_run) {
        const auto number = parse_number(file.stem().string());
        if (!number || *number < 0) return;
        const auto seed = seeds_.find(static_cast<std::uint64_t>(*number));
        if (seed == seeds_.end()) return;
        const std::size_t run = first_run + seed->second;
        // In the order of their names, a result comes after the note of an earlier failure.
        if (file.extension() == ".failed") {
            set_failed(run, std::string(trimmed(content_of(file))));
        } else if (file.extension() == ".json" && is_whole_result(file)) {
            const std::scoped_lock lock(mutex_);
            status_.states[run] = RunState::done;
            status_.causes.erase(run);
        }
    }

    void set_failed(std::size_t run, std::string cause) {
        const std::scoped_lock lock(mutex_);
        status_.states[run] = RunState::failed;
        status_.causes[run] = std::move(cause);
    }

    [[nodiscard]] std::vector<std::size_t> missing_in(const Task& task) const {
        std::vector<std::size_t> runs;
        for (const Run& run : task) {
            const auto instance = instances_.find(run.instance);
            const auto algorithm = algorithms_.find(run.algorithm);
            const auto seed = seeds_.find(run.seed);
            if (instance == instances_.end() || algorithm == algorithms_.end() || seed == seeds_.end())
                continue;
            const std::size_t number = campaign_->number(instance->second, algorithm->second, seed->second);
            if (status_.states[number] == RunState::missing) runs.push_back(number);
        }
        return runs;
    }

    /// Workers take a task's runs in order, so the first ones that are left are running.
    void mark_under_way(const Task& task, RunState state, int workers) {
        for (const std::size_t run : missing_in(task))
            status_.states[run] = workers-- > 0 ? RunState::running : state;
        status_.under_way.insert(status_.under_way.end(), task.begin(), task.end());
    }

    const Campaign* campaign_;

    std::unordered_map<std::string_view, std::size_t> instances_;
    std::unordered_map<std::string_view, std::size_t> algorithms_;
    std::unordered_map<std::uint64_t, std::size_t> seeds_;
    Status status_;
    std::mutex mutex_;
};

}  // namespace

BatchStatus batch_status_in(const OutputFolder& output) {
    BatchStatus batch_status{read_batches(output)};
    std::map<std::string, std::vector<std::string>> names_by_cluster;
    for (const Batch& batch : batch_status.batches) {
        if (!batch.may_be_queued()) continue;
        for (const std::string& name : batch.job_names()) names_by_cluster[batch.cluster].push_back(name);
    }
    try {
        for (const auto& [cluster, names] : names_by_cluster) {
            const std::vector<QueuedJob> jobs = Queue{cluster}.jobs(names);
            batch_status.jobs.insert(batch_status.jobs.end(), jobs.begin(), jobs.end());
        }
    } catch (const Error& error) {
        batch_status.queue_error = error.what();
    }
    return batch_status;
}

BatchStatus settled_batch_status_in(const OutputFolder& output) {
    constexpr Seconds patience{60};
    const Stopwatch stopwatch;
    ProgressBar bar;
    for (;; std::this_thread::sleep_for(Seconds(0.5))) {
        BatchStatus batch_status = batch_status_in(output);
        const auto ending =
            std::ranges::count(batch_status.jobs, QueuedJob::State::ending, &QueuedJob::state);
        if (ending == 0 || stopwatch.elapsed() > patience) return batch_status;
        bar.show(stopwatch.elapsed() / patience, "waiting for jobs to leave the queue");
    }
}

void mark_ended_batches(const BatchStatus& batch_status) {
    if (!batch_status.queue_error.empty()) return;
    std::set<std::string> queued;
    for (const QueuedJob& job : batch_status.jobs) queued.insert(job.name);
    const auto is_queued = [&](const std::string& name) { return queued.contains(name); };
    for (const Batch& batch : batch_status.batches) {
        if (batch.may_be_queued() && std::ranges::none_of(batch.job_names(), is_queued))
            write_file(batch.end_mark(), "");
    }
}

std::vector<std::size_t> Status::to_do() const {
    std::vector<std::size_t> runs;
    for (std::size_t run = 0; run < states.size(); ++run) {
        if (states[run] == RunState::missing || states[run] == RunState::failed) runs.push_back(run);
    }
    return runs;
}

std::vector<std::pair<std::string, std::vector<std::size_t>>> Status::runs_by_cause() const {
    std::map<std::string, std::vector<std::size_t>> runs;
    for (const auto& [run, cause] : causes) runs[cause].push_back(run);
    std::vector<std::pair<std::string, std::vector<std::size_t>>> groups(runs.begin(), runs.end());
    std::ranges::sort(groups, {}, [](const auto& group) {
        return std::pair(-std::ssize(group.second), group.second.front());
    });
    return groups;
}

Status status_of(const Campaign& campaign, const BatchStatus& batch_status) {
    StatusReader reader(campaign);
    reader.read_files();
    for (const Batch& batch : batch_status.batches) {
        if (batch.may_be_queued()) reader.read_queued(batch, batch_status);
        if (!batch.on_slurm()) reader.read_local(batch);
    }
    reader.read_logs(batch_status.batches);
    return reader.finish();
}

}  // namespace skd::campaigns
