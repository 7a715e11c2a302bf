#include "solver/knowledge/knowledge_group.hpp"

#include "solver/model/hash.hpp"

namespace skd {

KnowledgeGroup::KnowledgeGroup(const PatternSettings& settings) : settings_(settings) {
    for (int size = shortest_pattern; size <= settings.longest; ++size) {
        rankings_.emplace_back(settings.candidates, settings.min_count);
    }
}

void KnowledgeGroup::extract(const Solution& solution) {
    if (!seen_.insert(solution.objectives()).second) return;
    for (const SharedRoute& route : solution.routes()) {
        for (std::span<const Node> rest = route->customers; !rest.empty(); rest = rest.subspan(1)) {
            Hash key;
            key.add(rest.front());
            const int longest = std::min(settings_.longest, static_cast<int>(rest.size()));
            for (int size = shortest_pattern; size <= longest; ++size) {
                rankings_[size - shortest_pattern].count(key.add(rest[size - 1]).value(), rest.first(size));
            }
        }
    }
}

std::vector<Pattern> KnowledgeGroup::draw(Random& random) const {
    std::vector<Pattern> drawn = candidates(random.between(shortest_pattern, settings_.longest));
    random.keep_sample(drawn, settings_.tried);
    return drawn;
}

}  // namespace skd
