#pragma once

#include "solver/formats/results/result.hpp"

namespace skd {

/// A search method. What the search's front holds before its constructor runs is a warm start. Without one,
/// the constructor offers at least one solution, however short the budget.
class Algorithm {
public:
    Algorithm() = default;
    Algorithm(const Algorithm&) = delete;
    Algorithm& operator=(const Algorithm&) = delete;
    virtual ~Algorithm() = default;

    /// One turn of the outer loop, which ends early once the deadline has passed.
    virtual void iterate() = 0;

    [[nodiscard]] virtual Activity activity() const { return {}; }
};

}  // namespace skd
