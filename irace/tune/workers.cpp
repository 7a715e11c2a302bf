#include "irace/tune/workers.hpp"

#include "solver/config/parameter_table.hpp"
#include "solver/support/threads.hpp"

namespace skd {

Flag jobs_flag() { return {"jobs", "N", "cores to use (default: all)"}; }

int simultaneous_runs(const CommandLine& line, const Configuration& configuration) {
    const Parameter& threads = find_parameter("threads");
    const auto cores = static_cast<int>(line.integer("jobs", 1, max_jobs).value_or(available_cores()));
    return std::max(1, cores / static_cast<int>(threads.parse(configuration.value(threads)).number));
}

}  // namespace skd
