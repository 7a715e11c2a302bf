#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <string>

#include "solver/support/progress.hpp"

namespace skd {

/// Shows a progress bar and the time so far while it lives, if stderr is a terminal and the work drags on.
/// A thread of its own draws them, so the time moves even while the work cannot say how far it is.
class SlowWork {
public:
    explicit SlowWork(std::string activity);
    SlowWork(const SlowWork&) = delete;
    SlowWork& operator=(const SlowWork&) = delete;
    ~SlowWork();

    /// For the work to report to.
    [[nodiscard]] const Progress& progress() const { return progress_; }

private:
    std::atomic<double> share_ = 0;
    Progress progress_;
    std::promise<void> finished_;
    std::future<void> drawing_;
};

/// in_parallel() under a progress bar.
void work_with_progress(std::size_t count, int workers, std::string_view what,
                        const std::function<void(std::size_t)>& task);

}  // namespace skd
