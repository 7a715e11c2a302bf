#pragma once

#include <memory>

#include "solver/model/solution.hpp"

namespace skd {

struct TaggedSolution {
    Solution solution;
    bool explored = false;
};

/// Non-dominated solutions, of which the most crowded makes way once there are too many.
class BoundedArchive {
public:
    /// `capacity` is at least 2, so the two ends always stay.
    explicit BoundedArchive(int capacity) : capacity_(capacity) {}

    [[nodiscard]] bool covers(Objectives point) const { return members_.covers(point); }
    [[nodiscard]] const std::vector<Objectives>& points() const { return members_.points(); }
    [[nodiscard]] const std::vector<std::shared_ptr<TaggedSolution>>& members() const {
        return members_.items();
    }

    /// Says whether the solution is a member now.
    bool add(Objectives point, const Solution& solution);
    void clear() { members_.clear(); }

private:
    int capacity_;
    Archive<std::shared_ptr<TaggedSolution>> members_;
};

}  // namespace skd
