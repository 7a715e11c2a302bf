#pragma once

#include <atomic>
#include <chrono>
#include <limits>

namespace skd {

using Seconds = std::chrono::duration<double>;

/// Measures wall time from its construction. A copy keeps the same start.
class Stopwatch {
public:
    [[nodiscard]] Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// When a search must stop: at a time limit, or as soon as a flag is raised. By default, never.
struct Deadline {
    Stopwatch stopwatch;
    Seconds limit{std::numeric_limits<double>::infinity()};
    const std::atomic<bool>* interrupt = nullptr;

    [[nodiscard]] bool interrupted() const { return interrupt != nullptr && interrupt->load(); }
    [[nodiscard]] bool passed() const { return interrupted() || stopwatch.elapsed() >= limit; }
};

}  // namespace skd
