#pragma once

#include "solver/knowledge/knowledge_group.hpp"

namespace skd {

struct KnowledgeSettings {
    int groups = 0;  // k_G
    PatternSettings patterns;
};

/// Where a solution lies along the front: 0 at the end with the least waiting, 1 at the cheapest.
struct Region {
    double position = 0;
};

/// Knowledge groups spread evenly along the front. Algorithms say where a solution lies.
class KnowledgeBase {
public:
    explicit KnowledgeBase(const KnowledgeSettings& settings);

    void extract(const Solution& solution, Region region);

    /// Patterns to try, from the nearest group that has any.
    [[nodiscard]] std::vector<Pattern> draw(Region region, Random& random) const;

private:
    [[nodiscard]] std::vector<int> groups_by_nearness(Region region) const;

    std::vector<KnowledgeGroup> groups_;
};

}  // namespace skd
