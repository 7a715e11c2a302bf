#pragma once

#include <atomic>
#include <barrier>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace skd {

/// Threads that stay alive between batches of tasks. The caller is member 0.
class Team {
public:
    using Work = std::function<void(int task, int member)>;

    /// Starts `members` - 1 threads. Fails with Fault::bad_setting if the system has no more.
    explicit Team(int members);
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;
    ~Team();

    /// Calls `work` for each of the tasks, begun in order by whichever member is free, and waits for all.
    /// After a failure no more tasks begin, and the failure is passed on.
    void run(int tasks, const Work& work);

private:
    void serve(int member);
    void take_tasks(int member);

    std::barrier<> meeting_;
    const Work* work_ = nullptr;  // none when the team is to disband
    int tasks_ = 0;
    std::atomic<int> next_task_ = 0;
    std::vector<std::exception_ptr> failures_;
    std::vector<std::jthread> threads_;
};

/// The cores that this process may use, within its Slurm allocation if it has one.
[[nodiscard]] int available_cores();

/// Calls `work` for 0..count-1 as a Team of `threads` does, while this thread calls `watch` ten times a
/// second.
void in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work,
                 const std::function<void()>& watch = {});

}  // namespace skd
