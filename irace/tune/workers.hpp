#pragma once

#include <functional>

#include "solver/cli/command_line.hpp"
#include "solver/config/configuration.hpp"

namespace skd {

inline constexpr int max_jobs = 4096;

[[nodiscard]] Flag jobs_flag();

/// How many runs of this configuration fit on the cores that --jobs grants.
[[nodiscard]] int simultaneous_runs(const CommandLine& line, const Configuration& configuration);

/// in_parallel() under a progress bar.
void work_with_progress(std::size_t count, int workers, std::string_view what,
                        const std::function<void(std::size_t)>& task);

}  // namespace skd
