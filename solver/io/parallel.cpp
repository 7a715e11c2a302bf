#include "solver/io/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

#include <sched.h>

#include "solver/io/text.hpp"

namespace skd {

int available_cores() {
    cpu_set_t allowed;
    const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    const char* const allocated = std::getenv("SLURM_CPUS_ON_NODE");
    return std::clamp(static_cast<int>(parse_number(allocated != nullptr ? allocated : "").value_or(cores)),
                      1, cores);
}

void in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work,
                 const std::function<void()>& watch) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> workers(std::min<std::size_t>(threads, count));
    for (auto& worker : workers) worker = std::async(std::launch::async, take_turns);
    for (auto& worker : workers) {
        while (watch && worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) watch();
        worker.get();
    }
}

}  // namespace skd
