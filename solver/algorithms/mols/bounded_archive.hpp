#pragma once

#include <memory>

#include "solver/algorithms/thesis/crowding.hpp"
#include "solver/model/solution.hpp"

namespace skd {

/// A solution is explored once none of its neighbours is of any use.
struct TaggedSolution {
    Solution solution;
    bool explored = false;
};

/// Non-dominated solutions, of which the one with the least crowding distance is evicted once there are too
/// many. Members are shared, so a holder can tag one whether or not it is still in the archive.
class BoundedArchive {
public:
    using Member = std::shared_ptr<TaggedSolution>;

    /// `capacity` must be at least 2, so that the two ends always stay.
    explicit BoundedArchive(int capacity) : capacity_(capacity) {}

    [[nodiscard]] bool covers(Objectives point) const { return members_.covers(point); }
    [[nodiscard]] const std::vector<Objectives>& points() const { return members_.points(); }
    [[nodiscard]] const std::vector<Member>& members() const { return members_.items(); }

    void clear() { members_.clear(); }

    /// Offers the solution under these objectives, and says whether it is a member now.
    bool add(Objectives point, const Solution& solution) {
        if (covers(point)) return false;
        members_.add(point, std::make_shared<TaggedSolution>(TaggedSolution{solution}));
        if (members_.size() <= capacity_) return true;

        const std::vector<double> distances = crowding_distances(points());
        const Objectives evicted = points()[std::ranges::min_element(distances) - distances.begin()];
        Archive<Member> kept;
        for (int index = 0; index < members_.size(); ++index) {
            if (points()[index] != evicted) kept.add(points()[index], members_[index]);
        }
        members_ = std::move(kept);
        return evicted != point;
    }

private:
    int capacity_;
    Archive<Member> members_;
};

}  // namespace skd
