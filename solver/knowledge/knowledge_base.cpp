#include "solver/knowledge/knowledge_base.hpp"

#include "solver/pareto/preference.hpp"

namespace skd {

KnowledgeBase::KnowledgeBase(const KnowledgeSettings& settings) {
    groups_.reserve(settings.groups);
    for (int group = 0; group < settings.groups; ++group) groups_.emplace_back(settings.patterns);
}

void KnowledgeBase::extract(const Solution& solution, Region region) {
    groups_[groups_by_nearness(region).front()].extract(solution);
}

std::vector<Pattern> KnowledgeBase::draw(Region region, Random& random) const {
    for (const int group : groups_by_nearness(region)) {
        if (groups_[group].has_candidates()) return groups_[group].draw(random);
    }
    return {};
}

std::vector<int> KnowledgeBase::groups_by_nearness(Region region) const {
    const int count = static_cast<int>(groups_.size());
    return nearest_spread_weights(region.position, count, count);
}

}  // namespace skd
