#include "solver/knowledge/knowledge_base.hpp"

#include "solver/search/preference.hpp"
#include "solver/support/hash.hpp"

namespace skd {

KnowledgeGroup::KnowledgeGroup(const PatternSettings& settings) : settings_(settings) {
    for (int size = shortest_pattern; size <= settings.longest; ++size)
        rankings_.emplace_back(settings.candidates, settings.min_count);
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
                key.add(rest[size - 1]);
                rankings_[size - shortest_pattern].add(key.value(), rest.first(size), times);
            }
        }
    }
    // Room for the candidates, and for the patterns of a few solutions to compete with them.
    const int capacity = 4 * std::max(settings_.candidates, customers);
    for (PatternRanking& ranking : rankings_) ranking.forget_beyond(capacity);
}

void KnowledgeGroup::reward(const Pattern& pattern) {
    if (settings_.reward == 0) return;
    Hash key;
    for (const Node customer : pattern.customers()) key.add(customer);
    PatternRanking& ranking = rankings_[pattern.customers().size() - shortest_pattern];
    ranking.add(key.value(), pattern.customers(), settings_.reward);
}

void KnowledgeGroup::decay() {
    for (PatternRanking& ranking : rankings_) ranking.decay(settings_.decay);
}

std::vector<Pattern> KnowledgeGroup::draw(Random& random) const {
    std::vector<Pattern> drawn = candidates(random.between(shortest_pattern, settings_.longest));
    random.keep_sample(drawn, settings_.tried);
    return drawn;
}

KnowledgeBase::KnowledgeBase(const KnowledgeSettings& settings) : settings_(settings) {
    groups_.reserve(settings.groups);
    for (int group = 0; group < settings.groups; ++group) groups_.emplace_back(settings.patterns);
}

void KnowledgeBase::extract(const Solution& solution, TradeOff trade_off) {
    for (const int group : nearest_groups(trade_off, settings_.groups_fed)) groups_[group].extract(solution);
}

void KnowledgeBase::count(const Solution& solution, TradeOff trade_off, int times) {
    for (const int group : nearest_groups(trade_off, settings_.groups_fed))
        groups_[group].count(solution, times);
}

void KnowledgeBase::reward(const Pattern& pattern, TradeOff trade_off) {
    groups_[nearest_groups(trade_off, 1).front()].reward(pattern);
}

void KnowledgeBase::decay() {
    for (KnowledgeGroup& group : groups_) group.decay();
}

std::vector<Pattern> KnowledgeBase::draw(TradeOff trade_off, Random& random) const {
    const std::vector<int> nearest = nearest_groups(trade_off, settings_.groups);
    const int chosen = nearest[random.below(std::min(settings_.groups_drawn_from, settings_.groups))];
    if (groups_[chosen].has_candidates()) return groups_[chosen].draw(random);
    for (const int group : nearest) {
        if (groups_[group].has_candidates()) return groups_[group].draw(random);
    }
    return {};
}

std::vector<int> KnowledgeBase::nearest_groups(TradeOff trade_off, int count) const {
    return nearest_weight_vectors(trade_off.cost_share, settings_.groups, count);
}

}  // namespace skd
