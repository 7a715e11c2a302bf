#include "solver/support/threads.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

#include <sched.h>

#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {

Team::Team(int members) : meeting_(members), failures_(members) {
    int member = 1;
    try {
        for (; member < members; ++member) threads_.emplace_back(&Team::serve, this, member);
    } catch (const std::system_error& error) {
        // Those that did start wait at the barrier, and must be let go before they can be joined.
        static_cast<void>(meeting_.arrive(members - member + 1));
        fail(Fault::bad_setting, "cannot start {} threads: {}", members, error.what());
    }
}

Team::~Team() {
    work_ = nullptr;
    meeting_.arrive_and_wait();
}

void Team::run(int tasks, const Work& work) {
    work_ = &work;
    tasks_ = tasks;
    next_task_ = 0;
    meeting_.arrive_and_wait();
    take_tasks(0);
    for (const std::exception_ptr& failure : failures_) {
        if (failure) std::rethrow_exception(failure);
    }
}

void Team::serve(int member) {
    for (meeting_.arrive_and_wait(); work_ != nullptr; meeting_.arrive_and_wait()) take_tasks(member);
}

void Team::take_tasks(int member) {
    failures_[member] = nullptr;
    try {
        for (int task = next_task_++; task < tasks_; task = next_task_++) (*work_)(task, member);
    } catch (...) {
        failures_[member] = std::current_exception();
        next_task_ = tasks_;
    }
    meeting_.arrive_and_wait();
}

int available_cores() {
    cpu_set_t allowed;
    const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    const char* const allocated = std::getenv("SLURM_CPUS_ON_NODE");
    return std::clamp(static_cast<int>(parse_number(allocated != nullptr ? allocated : "").value_or(cores)),
                      1, cores);
}

void in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work,
                 const std::function<void()>& watch) {
    if (count == 0) return;
    auto done = std::async(watch ? std::launch::async : std::launch::deferred, [&] {
        const int tasks = static_cast<int>(count);
        Team(std::min(threads, tasks)).run(tasks, [&](int task, int /*member*/) { work(task); });
    });
    while (watch && done.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) watch();
    done.get();
}

}  // namespace skd
