#pragma once

#include <cassert>

#include "solver/model/solution.hpp"

namespace skd {

/// One task's additions to a front that other threads are reading.
class Finds {
public:
    /// With `cost_only`, nothing but a new cheapest solution counts.
    Finds(const Archive<Solution>& front, bool cost_only) : front_(&front), cost_only_(cost_only) {}

    /// Asked before a solution is built, which costs far more.
    [[nodiscard]] bool wants(Objectives point) const {
        if (!cost_only_) return !front_->covers(point) && !found_.covers(point);
        const Archive<Solution>& best = found_.empty() ? *front_ : found_;
        return best.empty() || point < best.points().front();
    }

    /// `point` is wanted, and is what the caller predicted for the solution.
    void add(Objectives point, Solution solution) {
        assert(solution.objectives() == point);
        if (cost_only_) found_.clear();
        found_.add(point, std::move(solution));
    }

    [[nodiscard]] const std::vector<Solution>& solutions() const { return found_.items(); }

private:
    const Archive<Solution>* front_;
    bool cost_only_;
    Archive<Solution> found_;
};

}  // namespace skd
