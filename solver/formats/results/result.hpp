#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "solver/model/solution.hpp"
#include "solver/pareto/scalar_cost.hpp"
#include "solver/support/deadline.hpp"

namespace skd {

struct InstanceRecord {
    std::string name;
    std::string hash;
    int customers = 0;
    Conventions conventions;
    std::optional<int> max_vehicles;

    /// A file may give less than we write.
    [[nodiscard]] bool is_whole() const { return !conventions.rounding.empty(); }
};

struct ParameterRecord {
    std::string name;
    std::variant<std::int64_t, double, std::string> value;
};

/// The state of a run at one moment, once it has a feasible solution.
struct TracePoint {
    Seconds time{};
    std::int64_t iterations = 0;
    double score = 0;  // the scalar cost
    double cheapest = 0;
    int points = 0;
};

struct PhaseTime {
    std::string phase;
    Seconds time{};
};

/// Of the patterns of one size. A pattern that a solution holds already is not tried.
struct InjectionCount {
    int size = 0;
    std::int64_t tried = 0;
    std::int64_t successful = 0;
};

struct Learned {
    std::vector<std::vector<int>> patterns;  // candidates for injection, per group and then per size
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
    std::optional<Bounds> bounds;  // of the scalar cost, unless that is the distance
    std::optional<double> score;   // none without a feasible solution
    std::vector<TracePoint> trace;
    std::optional<std::string> warm_start;  // the files, as the user named them
    std::optional<std::string> learned_from;
    Activity activity;
};

/// A solution as a file states it. Nothing in it is to be trusted before checked_solutions().
struct StoredSolution {
    Point point;
    int vehicles = 0;  // routes that are not empty; known even if they are skipped
    std::vector<Tour> routes;
};

struct Result {
    RunRecord record;
    std::vector<Solution> solutions;  // by rising cost
};

[[nodiscard]] InstanceRecord record_of(const Instance& instance);

/// For messages that tell instances apart.
[[nodiscard]] std::string described(const InstanceRecord& instance);

/// Refuses fronts of different instances, whose objectives cannot be compared.
class OneInstance {
public:
    /// A record without a hash is of any instance. Fails with Fault::bad_input.
    void require(const InstanceRecord& instance, const std::string& source);

    /// The fullest one met. Without a hash if no file has named its instance.
    [[nodiscard]] const InstanceRecord& record() const { return record_; }

private:
    InstanceRecord record_;
    std::string source_;
};

}  // namespace skd
