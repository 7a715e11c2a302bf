#pragma once

#include <atomic>

#include "slurm/store/records.hpp"

namespace skd::campaigns {

/// Does runs, each in a process of its own, so that a crash costs one run. Threads may share a worker.
class Worker {
public:
    /// Reads the folder's manifest. `stop` ends the runs under way once it is raised, and must outlive the
    /// worker.
    Worker(const OutputFolder& output, const std::atomic<bool>& stop);

    /// Leaves the run's result, or the cause of its failure, or nothing if it is interrupted. A run that is
    /// done already is left alone. Returns whether it is done, and fails if not even a cause can be written.
    [[nodiscard]] bool attempt(const Run& run) const;

private:
    void execute_unsuspended(const Run& run) const;
    void execute(const Run& run) const;

    OutputFolder output_;
    Manifest manifest_;
    const std::atomic<bool>* stop_;
};

/// The command `solve`, which a worker calls for each run of skd's own algorithms.
void solve_for_worker(const std::vector<std::string>& arguments);

}  // namespace skd::campaigns
