#include "solver/knowledge/knowledge_group.hpp"

#include "solver/support/hash.hpp"

namespace skd {

KnowledgeGroup::KnowledgeGroup(const PatternSettings& settings) : settings_(settings) {
    for (int size = shortest_pattern; size <= settings.longest; ++size) {
        rankings_.emplace_back(settings.candidates, settings.min_count);
    }
}

void KnowledgeGroup::extract(const Solution& solution) {
    constexpr std::size_t most_remembered = 2048;
    if (seen_.contains(solution.objectives())) return;
    if (seen_.size() == most_remembered) seen_.clear();
    seen_.insert(solution.objectives());
    count(solution, 1);
}

void KnowledgeGroup::count(const Solution& solution, int times) {
    int customers = 0;
    for (const SharedRoute& route : solution.routes()) {
        customers += static_cast<int>(route->customers.size());
        for (std::span<const Node> rest = route->customers; !rest.empty(); rest = rest.subspan(1)) {
            Hash key;
            key.add(rest.front());
            const int longest = std::min(settings_.longest, static_cast<int>(rest.size()));
            for (int size = shortest_pattern; size <= longest; ++size) {
                rankings_[size - shortest_pattern].add(key.add(rest[size - 1]).value(), rest.first(size),
                                                       times);
            }
        }
    }
    // Room for the candidates, and for the patterns of a few solutions to compete with them.
    const int room = 4 * std::max(settings_.candidates, customers);
    for (PatternRanking& ranking : rankings_) ranking.forget_beyond(room);
}

void KnowledgeGroup::reward(const Pattern& pattern) {
    if (settings_.reward == 0) return;
    Hash key;
    for (const Node customer : pattern.customers()) key.add(customer);
    rankings_[pattern.customers().size() - shortest_pattern].add(key.value(), pattern.customers(),
                                                                 settings_.reward);
}

void KnowledgeGroup::age() {
    for (PatternRanking& ranking : rankings_) ranking.decay(settings_.decay);
}

std::vector<Pattern> KnowledgeGroup::draw(Random& random) const {
    std::vector<Pattern> drawn = candidates(random.between(shortest_pattern, settings_.longest));
    random.keep_sample(drawn, settings_.tried);
    return drawn;
}

}  // namespace skd
