#pragma once

#include <set>

#include "solver/knowledge/front_map.hpp"
#include "solver/knowledge/pattern.hpp"
#include "solver/model/solution.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// The comments give the symbols of the thesis, under which docs/parameters.md describes each member.
struct PatternSettings {
    int longest = 0;     // s_p
    int min_count = 0;   // l_f
    int candidates = 0;  // N_f
    int tried = 0;       // N_i
    double decay = 0;    // the share of every score that decay() takes away
    double reward = 0;   // what reward() adds to a score; an occurrence adds 1
};

/// The scored patterns of the solutions in one part of the front.
class KnowledgeGroup {
public:
    explicit KnowledgeGroup(const PatternSettings& settings);

    /// Counts the solution's patterns, unless one of the last few thousand counted had its objectives.
    void extract(const Solution& solution);
    /// Counts the solution's patterns `times` times, whatever was counted before.
    void count(const Solution& solution, int times);
    /// Raises the score of a pattern that has improved a solution.
    void reward(const Pattern& pattern);
    /// Lets every score decay once.
    void decay();

    [[nodiscard]] bool has_candidates() const { return !candidates(shortest_pattern).empty(); }
    [[nodiscard]] const std::vector<Pattern>& candidates(int size) const {
        return rankings_[size - shortest_pattern].candidates();
    }

    /// Up to N_i distinct candidates of one size. The size is drawn first, so that the many short patterns do
    /// not crowd out the long ones.
    [[nodiscard]] std::vector<Pattern> draw(Random& random) const;

private:
    PatternSettings settings_;
    std::vector<PatternRanking> rankings_;
    std::set<Objectives> seen_;
};

struct KnowledgeSettings {
    int groups = 0;  // k_G
    PatternSettings patterns;
    int groups_fed = 1;         // d_e
    int groups_drawn_from = 1;  // d_i
};

/// Knowledge groups that are spread evenly along the front. The caller says where on the front a solution
/// lies, and the base finds the nearest groups. Threads may draw side by side while none changes it.
class KnowledgeBase {
public:
    explicit KnowledgeBase(const KnowledgeSettings& settings);

    /// These do what KnowledgeGroup's do, in each of the d_e nearest groups.
    void extract(const Solution& solution, TradeOff trade_off);
    void count(const Solution& solution, TradeOff trade_off, int times);
    /// Rewards the pattern in the nearest group only.
    void reward(const Pattern& pattern, TradeOff trade_off);
    /// Lets the scores of every group decay once.
    void decay();

    /// Patterns to try, from a random one of the d_i nearest groups. If that has no candidates, they come
    /// from the nearest group that has any. The list may be empty.
    [[nodiscard]] std::vector<Pattern> draw(TradeOff trade_off, Random& random) const;

    [[nodiscard]] const std::vector<KnowledgeGroup>& groups() const { return groups_; }

private:
    [[nodiscard]] std::vector<int> nearest_groups(TradeOff trade_off, int count) const;

    KnowledgeSettings settings_;
    std::vector<KnowledgeGroup> groups_;
};

}  // namespace skd
