#pragma once

namespace skd {

/// A search method. Its constructor offers at least one solution, however short the budget.
class Algorithm {
public:
    Algorithm() = default;
    Algorithm(const Algorithm&) = delete;
    Algorithm& operator=(const Algorithm&) = delete;
    virtual ~Algorithm() = default;

    /// One turn of the outer loop, which ends early once the deadline has passed.
    virtual void iterate() = 0;
};

}  // namespace skd
