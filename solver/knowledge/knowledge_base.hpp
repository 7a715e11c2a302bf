#pragma once

#include "solver/knowledge/knowledge_group.hpp"
#include "solver/knowledge/region.hpp"

namespace skd {

struct KnowledgeSettings {
    int groups = 0;  // k_G
    PatternSettings patterns;
    int groups_fed = 1;         // d_e
    int groups_drawn_from = 1;  // d_i
};

/// Knowledge groups spread evenly along the front. Algorithms say where a solution lies.
class KnowledgeBase {
public:
    explicit KnowledgeBase(const KnowledgeSettings& settings);

    /// As KnowledgeGroup's, in the d_e nearest groups.
    void extract(const Solution& solution, Region region);
    void count(const Solution& solution, Region region, int times);
    /// In the nearest group.
    void reward(const Pattern& pattern, Region region);
    void age();

    /// Patterns to try, from one of the d_i nearest groups, or else from the nearest that has any.
    [[nodiscard]] std::vector<Pattern> draw(Region region, Random& random) const;

    [[nodiscard]] const std::vector<KnowledgeGroup>& groups() const { return groups_; }

private:
    [[nodiscard]] std::vector<int> nearest_groups(Region region, int count) const;

    KnowledgeSettings settings_;
    std::vector<KnowledgeGroup> groups_;
};

}  // namespace skd
