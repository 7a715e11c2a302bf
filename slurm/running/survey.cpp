#include "slurm/running/survey.hpp"

#include <mutex>
#include <ranges>
#include <unordered_map>

#include "slurm/store/files.hpp"
#include "solver/cli/slow_work.hpp"
#include "solver/support/file_lock.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

class Surveyor {
public:
    explicit Surveyor(const Campaign& campaign) : campaign_(&campaign), layout_{campaign.output} {
        for (const Problem& problem : campaign.problems) problems_.emplace(problem.name, problems_.size());
        for (const Contender& contender : campaign.contenders)
            contenders_.emplace(contender.name, contenders_.size());
        for (const std::uint64_t seed : campaign.seeds) seeds_.emplace(seed, seeds_.size());
        survey_.states.assign(campaign.size(), RunState::missing);
    }

    void read_files() {
        // On a network file system the time goes in waiting, whatever the cores.
        constexpr int readers = 8;
        const std::size_t folders = campaign_->size() / seeds_.size();
        work_with_progress(folders, readers, "looking for results", [&](std::size_t folder) {
            const std::size_t first = folder * seeds_.size();
            const Run run = campaign_->run(first);
            for (const Path& file : entries_of(layout_.runs(run.algorithm, run.instance)))
                read_file(file, first);
        });
    }

    void read_local(const Batch& batch) {
        if (!FileLock::held(batch.lock())) return;
        for (const Task& task : batch.tasks) hand_over(task, RunState::queued, batch.workers);
    }

    void read_queued(const Batch& batch, const BatchActivity& activity) {
        if (!activity.queue_error.empty()) {
            for (const Task& task : batch.tasks) hand_over(task, RunState::unknown, 0);
        }
        for (std::size_t array = 0; array < batch.arrays(); ++array) {
            const std::string name = batch.job_name(array);
            for (const QueuedJob& job : activity.jobs) {
                const std::size_t task = array * batch.array_size + job.task;
                if (job.name != name || task >= batch.tasks.size()) continue;
                hand_over(batch.tasks[task], RunState::queued,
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

    Survey finish() { return std::move(survey_); }

private:
    void read_file(const Path& file, std::size_t first_run) {
        const auto number = parse_number(file.stem().string());
        const auto seed =
            number && *number >= 0 ? seeds_.find(static_cast<std::uint64_t>(*number)) : seeds_.end();
        if (seed == seeds_.end()) return;
        const std::size_t run = first_run + seed->second;
        // In the order of their names, a result comes after the note of an earlier failure.
        if (file.extension() == ".failed") {
            set_failed(run, std::string(trimmed(bytes_if_readable(file).value_or(""))));
        } else if (file.extension() == ".json" && is_whole_result(file)) {
            const std::scoped_lock lock(mutex_);
            survey_.states[run] = RunState::done;
            survey_.causes.erase(run);
        }
    }

    void set_failed(std::size_t run, std::string cause) {
        const std::scoped_lock lock(mutex_);
        survey_.states[run] = RunState::failed;
        survey_.causes[run] = std::move(cause);
    }

    [[nodiscard]] std::vector<std::size_t> missing_in(const Task& task) const {
        std::vector<std::size_t> runs;
        for (const Run& run : task) {
            const auto problem = problems_.find(run.instance);
            const auto contender = contenders_.find(run.algorithm);
            const auto seed = seeds_.find(run.seed);
            if (problem == problems_.end() || contender == contenders_.end() || seed == seeds_.end())
                continue;
            const std::size_t number = campaign_->number(problem->second, contender->second, seed->second);
            if (survey_.states[number] == RunState::missing) runs.push_back(number);
        }
        return runs;
    }

    /// Workers take a task's runs in order, so the first ones that are left are running.
    void hand_over(const Task& task, RunState state, int workers) {
        for (const std::size_t run : missing_in(task))
            survey_.states[run] = workers-- > 0 ? RunState::running : state;
        survey_.under_way.insert(survey_.under_way.end(), task.begin(), task.end());
    }

    const Campaign* campaign_;
    Layout layout_;
    std::unordered_map<std::string_view, std::size_t> problems_;
    std::unordered_map<std::string_view, std::size_t> contenders_;
    std::unordered_map<std::uint64_t, std::size_t> seeds_;
    Survey survey_;
    std::mutex mutex_;
};

}  // namespace

std::size_t Survey::count(RunState state) const { return std::count(states.begin(), states.end(), state); }

std::vector<std::size_t> Survey::to_do() const {
    std::vector<std::size_t> runs;
    for (std::size_t run = 0; run < states.size(); ++run) {
        if (states[run] == RunState::missing || states[run] == RunState::failed) runs.push_back(run);
    }
    return runs;
}

std::vector<std::pair<std::string, std::vector<std::size_t>>> Survey::runs_by_cause() const {
    std::map<std::string, std::vector<std::size_t>> runs;
    for (const auto& [run, cause] : causes) runs[cause].push_back(run);
    std::vector<std::pair<std::string, std::vector<std::size_t>>> groups(runs.begin(), runs.end());
    std::sort(groups.begin(), groups.end(), [](const auto& a, const auto& b) {
        return std::pair(b.second.size(), a.second.front()) < std::pair(a.second.size(), b.second.front());
    });
    return groups;
}

Survey survey_of(const Campaign& campaign, const BatchActivity& activity) {
    Surveyor surveyor(campaign);
    surveyor.read_files();
    for (const Batch& batch : activity.batches) {
        if (batch.may_be_queued()) surveyor.read_queued(batch, activity);
        if (!batch.on_slurm()) surveyor.read_local(batch);
    }
    surveyor.read_logs(activity.batches);
    return surveyor.finish();
}

}  // namespace skd::campaigns
