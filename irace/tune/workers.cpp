#include "irace/tune/workers.hpp"

#include "solver/api/registry.hpp"
#include "solver/support/threads.hpp"

namespace skd {

Flag jobs_flag() { return {"jobs", "N", "cores to use (default: all)"}; }

int simultaneous_runs(const CommandLine& line, const Configuration& configuration) {
    const Parameter& threads = parameter_table().find("threads");
    const auto cores = static_cast<int>(line.integer("jobs", 1, max_jobs).value_or(available_cores()));
    return std::max(1, cores / static_cast<int>(threads.parse(configuration.value(threads)).number));
}

}  // namespace skd
