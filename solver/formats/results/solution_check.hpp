#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/formats/results/result_file.hpp"
#include "solver/model/checker.hpp"
#include "solver/support/progress.hpp"

namespace skd {

/// Verifies a result's solutions on the instance, and gives them in the result's order. Fails with
/// Fault::bad_input at the first that breaks a rule, or whose stated cost or waiting is not that of its
/// routes.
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

/// Fails as read_result does. The solutions are not checked yet.
[[nodiscard]] inline EarlierResult read_earlier_result(const Path& path) {
    return {path.string(), read_result(path)};
}

/// How far a correct objective of the solution, computed by another program, may lie from ours.
[[nodiscard]] double objective_tolerance(const Instance& instance, const Solution& solution);

}  // namespace skd
