#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "solver/model/solution.hpp"
#include "solver/pareto/scalar_cost.hpp"
#include "solver/support/deadline.hpp"

// What a run gives, as a result file stores it. result_schema.hpp says under which keys.
namespace skd {

/// Says which instance a result is of. The hash is empty if the file does not say.
struct InstanceRecord {
    std::string name;
    std::string hash;
    int customers = 0;
    Conventions conventions;
    std::optional<int> max_vehicles;
};

/// The value that a parameter had in a run.
struct ParameterRecord {
    std::string name;
    std::variant<std::int64_t, double, std::string> value;
};

/// The state of a run at one moment, once it has a feasible solution.
struct TracePoint {
    Seconds time{};
    std::int64_t iterations = 0;
    double score = 0;     // the scalar cost
    double cheapest = 0;  // the least cost in the front
    int points = 0;       // the size of the front
};

/// The time that an algorithm spent in one of its phases, over the whole run.
struct PhaseTime {
    std::string phase;
    Seconds time{};
};

/// How often patterns of one size were injected into a solution, and how often that improved it. A pattern
/// that the solution holds already does not count as tried.
struct InjectionCount {
    int size = 0;
    std::int64_t tried = 0;
    std::int64_t successful = 0;
};

/// What an algorithm that learns patterns knew at the end of its run.
struct Learned {
    std::vector<std::vector<int>> patterns;  // how many could be injected, per group and then per size
    std::vector<InjectionCount> injections;
};

/// What an algorithm says of its own run.
struct Activity {
    std::vector<PhaseTime> phases;
    std::optional<Learned> learned;
};

/// All that a result says besides its solutions.
struct RunRecord {
    InstanceRecord instance;
    std::optional<std::string> preset;
    std::vector<ParameterRecord> parameters;  // those that applied, percentages resolved
    std::uint64_t seed = 0;
    Seconds time{};
    std::int64_t iterations = 0;
    bool interrupted = false;
    std::optional<Bounds> bounds;  // of the scalar cost; none if only the cost is minimised
    std::optional<double> score;   // the scalar cost; none without a feasible solution
    std::vector<TracePoint> trace;
    std::optional<std::string> warm_start;  // the files, as the user named them
    std::optional<std::string> learned_from;
    Activity activity;
};

/// A solution as a file states it. Nothing in it has been verified; checked_solutions() does that.
struct StoredSolution {
    Point point;
    int vehicles = 0;  // the routes that are not empty, counted even under Routes::skip
    std::vector<Tour> routes;
};

/// The outcome of a run: its front of feasible solutions, which may be empty, and how it came about.
struct Result {
    RunRecord record;
    std::vector<Solution> solutions;  // by rising cost
};

[[nodiscard]] InstanceRecord record_of(const Instance& instance);

/// The name, size, rounding, fleet and hash in one phrase, for messages that tell instances apart.
[[nodiscard]] std::string described(const InstanceRecord& instance);

/// Refuses fronts of different instances, whose objectives cannot be compared.
class OneInstance {
public:
    /// Fails with Fault::bad_input, naming both sources, if an earlier record had another hash. A record
    /// without a hash agrees with any instance.
    void require(const InstanceRecord& instance, const std::string& source);

    /// The first record that had a hash, or an empty one if none had.
    [[nodiscard]] const InstanceRecord& record() const { return record_; }

private:
    InstanceRecord record_;
    std::string source_;
};

}  // namespace skd
