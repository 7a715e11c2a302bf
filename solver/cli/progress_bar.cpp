#include "solver/cli/progress_bar.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "solver/support/deadline.hpp"
#include "solver/support/text.hpp"
#include "solver/support/threads.hpp"

namespace skd {

bool stderr_is_terminal() { return isatty(STDERR_FILENO) != 0; }

void ProgressBar::show(double share, std::string_view text) {
    if (!stderr_is_terminal()) return;
    constexpr int bar_width = 16;
    share = std::clamp(share, 0.0, 1.0);
    const std::string filled(static_cast<std::size_t>(share * bar_width), '#');
    const std::string line = fmt::format("[{:<{}}] {:3.0f}% {}", filled, bar_width, 100 * share, text);
    // A line that wraps cannot be redrawn.
    winsize window{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);  // NOLINT(cppcoreguidelines-pro-type-vararg)
    fmt::print(stderr, "\r{}\x1b[K", line.substr(0, window.ws_col > 1 ? window.ws_col - 1 : line.size()));
    drawn_ = true;
}

void ProgressBar::wipe() noexcept {
    if (std::exchange(drawn_, false)) static_cast<void>(std::fputs("\r\x1b[K", stderr));
}

SlowWork::SlowWork(std::string activity) {
    if (!stderr_is_terminal()) return;
    progress_ = [this](double share) { share_.store(share, std::memory_order_relaxed); };
    drawing_ = std::async(
        std::launch::async, [this, text = printable(std::move(activity)), finished = finished_.get_future()] {
            const Stopwatch stopwatch;
            ProgressBar bar;
            while (finished.wait_for(std::chrono::milliseconds(250)) == std::future_status::timeout) {
                bar.show(share_, fmt::format("{:.1f} s, {}", stopwatch.elapsed().count(), text));
            }
        });
}

// The future of std::async then waits for the thread, which wipes the bar.
SlowWork::~SlowWork() { finished_.set_value(); }

void work_with_progress(std::size_t count, int workers, std::string_view what,
                        const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> done = 0;
    ProgressBar bar;
    const auto work = [&](std::size_t index) {
        task(index);
        ++done;
    };
    in_parallel(count, workers, work, [&] {
        bar.show(static_cast<double>(done) / static_cast<double>(count),
                 fmt::format("{}: {} of {}", what, done.load(), count));
    });
}

}  // namespace skd
