#pragma once

#include <cassert>

#include "solver/model/solution.hpp"

namespace skd {

/// The solutions that one task would add to a front. Tasks that run side by side only read the front, and
/// their archives are merged into it afterwards.
class LocalArchive {
public:
    /// The front must outlive the archive, and not change while the task runs. With `cost_only`, the archive
    /// wants nothing but a new cheapest solution.
    LocalArchive(const Archive<Solution>& front, bool cost_only) : front_(&front), cost_only_(cost_only) {}

    /// Whether a solution with these objectives would improve the front. Ask before building the solution,
    /// which takes far longer.
    [[nodiscard]] bool wants(Objectives point) const {
        if (!cost_only_) return !front_->covers(point) && !found_.covers(point);
        const Archive<Solution>& best = found_.empty() ? *front_ : found_;
        return best.empty() || point < best.points().front();
    }

    /// `point` must be wanted. It is the caller's prediction of the solution's objectives, which debug builds
    /// check.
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
