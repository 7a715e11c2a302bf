#pragma once

#include "solver/io/result_reader.hpp"

namespace skd {

/// Reads a result, front text or a .sol file, told apart by content. Points of front text have no routes.
/// With an instance, the file must have routes; they are checked, and the objectives are recomputed.
[[nodiscard]] StoredResult load_front(const Path& path, Routes routes, const Instance* instance = nullptr);

/// The non-dominated solutions, by rising cost, of which there must be one. Their places are the points'
/// numbers.
[[nodiscard]] std::vector<StoredSolution> load_solutions(const Path& path, Routes routes,
                                                         const Instance* instance);

/// By rising cost. Of equal points the first stays, unless only a later one has routes.
[[nodiscard]] std::vector<StoredSolution> non_dominated_solutions(std::vector<StoredSolution> solutions);

/// Refuses results of different instances, whose objectives cannot be compared.
class OneInstance {
public:
    void require(const InstanceRecord& instance, const std::string& source);

    /// Without a hash if no file has named its instance.
    [[nodiscard]] const InstanceRecord& record() const { return record_; }

private:
    InstanceRecord record_;
    std::string source_;
};

}  // namespace skd
