#include "slurm/report/outline.hpp"

#include "solver/formats/results/result_file.hpp"
#include "solver/support/errors.hpp"

namespace skd::campaigns {

Outline outline_of(const Path& file, const Problem& problem, std::uint64_t seed) {
    const StoredResult result = read_result(file, Routes::skip);
    const RunRecord& record = result.record;
    if (record.instance.hash != problem.facts.hash || record.seed != seed || record.interrupted) {
        fail(Fault::bad_input, "{} is of another instance or seed, or was interrupted", file.string());
    }
    Outline outline{.usable = true, .front = non_dominated(result.points()), .bounds = record.bounds};
    outline.trace.reserve(record.trace.size());
    for (const TracePoint& point : record.trace) outline.trace.push_back({point.time, point.score});
    outline.measures = {.hv = 0,
                        .uhv = 0,
                        .points = static_cast<double>(outline.front.size()),
                        .seconds_to_target = never,
                        .seconds = record.time.count()};
    if (record.iterations > 0) outline.measures.iterations = static_cast<double>(record.iterations);
    if (!outline.front.empty()) {
        outline.measures.cheapest = outline.front.front().cost;
        outline.measures.vehicles = result.solutions.front().vehicles;
        outline.measures.least_waiting = outline.front.back().second;
    }
    return outline;
}

}  // namespace skd::campaigns
