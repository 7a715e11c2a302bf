#pragma once

#include <optional>

#include "solver/model/solution.hpp"
#include "solver/search/preference.hpp"

namespace skd {

/// A solution on its way through selection, exploration and update.
struct Candidate {
    Solution solution;
    /// The objectives of the member that it stems from.
    Objectives origin;
    /// What it is optimised for, in algorithms that use weights.
    std::optional<Preference> preference;
    /// The number of its subproblem, or of its place in whatever set the algorithm took it from.
    int slot = 0;
    bool local_optimum = false;
};

}  // namespace skd
