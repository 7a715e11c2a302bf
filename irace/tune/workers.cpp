#include "irace/tune/workers.hpp"

#include <future>
#include <mutex>

#include <fmt/core.h>
#include <sched.h>

#include "solver/cli/progress_bar.hpp"
#include "solver/config/parameter_table.hpp"

namespace skd {

Flag jobs_flag() { return {"jobs", "N", "cores to use (default: all)"}; }

int available_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

int simultaneous_runs(const CommandLine& line, const Configuration& configuration) {
    const Parameter& threads = find_parameter("threads");
    const auto cores = static_cast<int>(line.integer("jobs", 1, max_jobs).value_or(available_cores()));
    return std::max(1, cores / static_cast<int>(threads.parse(configuration.value(threads)).number));
}

void in_parallel(std::size_t count, int workers, std::string_view what,
                 const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    std::size_t done = 0;
    std::mutex drawing;
    ProgressBar bar;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                task(index);
            } catch (...) {
                next = count;
                throw;
            }
            const std::scoped_lock lock(drawing);
            ++done;
            bar.show(static_cast<double>(done) / static_cast<double>(count),
                     fmt::format("{}: {} of {}", what, done, count));
        }
    };
    std::vector<std::future<void>> threads(std::min<std::size_t>(workers, count));
    for (auto& thread : threads) thread = std::async(std::launch::async, work);
    for (auto& thread : threads) thread.get();
}

std::string in_words(Seconds time) {
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    const double seconds = std::max(1.0, time.count());
    if (seconds < 2 * minute) return fmt::format("{:.0f} s", seconds);
    return seconds < 2 * hour ? fmt::format("{:.0f} min", seconds / minute)
                              : fmt::format("{:.1f} h", seconds / hour);
}

}  // namespace skd
