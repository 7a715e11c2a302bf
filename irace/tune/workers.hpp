#pragma once

#include <functional>

#include "solver/cli/command_line.hpp"
#include "solver/config/configuration.hpp"

namespace skd {

inline constexpr int max_jobs = 4096;

[[nodiscard]] Flag jobs_flag();

/// Those that this process may use.
[[nodiscard]] int available_cores();

/// How many runs of this configuration fit on the cores that --jobs grants.
[[nodiscard]] int simultaneous_runs(const CommandLine& line, const Configuration& configuration);

/// Calls `task` with 0..count-1 on `workers` threads, under a progress bar. A failure ends it, and is passed
/// on.
void in_parallel(std::size_t count, int workers, std::string_view what,
                 const std::function<void(std::size_t)>& task);

[[nodiscard]] std::string in_words(Seconds time);

}  // namespace skd
