#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/formats/results/result_file.hpp"
#include "solver/model/checker.hpp"
#include "solver/support/progress.hpp"

namespace skd {

/// A result's solutions, in its order. Fails as checked_solution does, and also if a stated cost or waiting
/// is not that of the routes.
[[nodiscard]] std::vector<Solution> checked_solutions(const Instance& instance, StoredResult result,
                                                      const std::string& source,
                                                      const Progress& progress = {});

/// A result to start from, and the name by which the user gave it.
struct EarlierResult {
    std::string source;
    StoredResult content;

    /// As checked_solutions(), and fails if there are none.
    [[nodiscard]] std::vector<Solution> solutions(const Instance& instance) const;
};

[[nodiscard]] inline EarlierResult read_earlier_result(const Path& path) {
    return {path.string(), read_result(path)};
}

/// How far a correct objective of the solution, computed by another program, may lie from ours.
[[nodiscard]] double objective_tolerance(const Instance& instance, const Solution& solution);

}  // namespace skd
