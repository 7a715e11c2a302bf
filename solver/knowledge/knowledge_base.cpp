#include "solver/knowledge/knowledge_base.hpp"

#include "solver/search/preference.hpp"

namespace skd {

KnowledgeBase::KnowledgeBase(const KnowledgeSettings& settings) : settings_(settings) {
    groups_.reserve(settings.groups);
    for (int group = 0; group < settings.groups; ++group) groups_.emplace_back(settings.patterns);
}

void KnowledgeBase::extract(const Solution& solution, Region region) {
    for (const int group : nearest_groups(region, settings_.groups_fed)) groups_[group].extract(solution);
}

void KnowledgeBase::count(const Solution& solution, Region region, int times) {
    for (const int group : nearest_groups(region, settings_.groups_fed))
        groups_[group].count(solution, times);
}

void KnowledgeBase::reward(const Pattern& pattern, Region region) {
    groups_[nearest_groups(region, 1).front()].reward(pattern);
}

void KnowledgeBase::age() {
    for (KnowledgeGroup& group : groups_) group.age();
}

std::vector<Pattern> KnowledgeBase::draw(Region region, Random& random) const {
    const std::vector<int> nearest = nearest_groups(region, settings_.groups);
    const int chosen = nearest[random.below(std::min(settings_.groups_drawn_from, settings_.groups))];
    if (groups_[chosen].has_candidates()) return groups_[chosen].draw(random);
    for (const int group : nearest) {
        if (groups_[group].has_candidates()) return groups_[group].draw(random);
    }
    return {};
}

std::vector<int> KnowledgeBase::nearest_groups(Region region, int count) const {
    return nearest_spread_weights(region.position, settings_.groups, count);
}

}  // namespace skd
