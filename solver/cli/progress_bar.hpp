#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <string>
#include <string_view>

#include "solver/support/progress.hpp"

namespace skd {

[[nodiscard]] bool stderr_is_terminal();

/// One line on stderr that is redrawn in place and wiped at the end. It shows only on a terminal.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { wipe(); }

    void show(double share, std::string_view text);
    void wipe() noexcept;

private:
    bool drawn_ = false;
};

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
