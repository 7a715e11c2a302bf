#include "solver/algorithms/mols/bounded_archive.hpp"

#include "solver/algorithms/thesis/crowding.hpp"

namespace skd {

bool BoundedArchive::add(Objectives point, const Solution& solution) {
    if (covers(point)) return false;
    members_.add(point, std::make_shared<TaggedSolution>(TaggedSolution{solution}));
    if (members_.size() <= capacity_) return true;

    const std::vector<double> distances = crowding_distances(points());
    const Objectives evicted =
        points()[std::min_element(distances.begin(), distances.end()) - distances.begin()];
    Archive<std::shared_ptr<TaggedSolution>> kept;
    for (int index = 0; index < members_.size(); ++index) {
        if (points()[index] != evicted) kept.add(points()[index], members_[index]);
    }
    members_ = std::move(kept);
    return evicted != point;
}

}  // namespace skd
