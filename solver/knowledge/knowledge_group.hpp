#pragma once

#include <set>

#include "solver/knowledge/pattern_ranking.hpp"
#include "solver/model/solution.hpp"
#include "solver/support/random.hpp"

namespace skd {

struct PatternSettings {
    int longest = 0;     // s_p
    int min_count = 0;   // l_f
    int candidates = 0;  // N_f
    int tried = 0;       // N_i
    double decay = 0;    // the share of every score that age() takes away
    double reward = 0;   // what reward() adds to a score; a sighting adds 1
};

/// The patterns of the solutions in one region of the objective space.
class KnowledgeGroup {
public:
    explicit KnowledgeGroup(const PatternSettings& settings);

    /// Counts the solution's patterns, unless one of the last few thousand counted had its objectives.
    void extract(const Solution& solution);
    /// Counts the solution's patterns `times` times, whatever was counted before.
    void count(const Solution& solution, int times);
    /// For a pattern that has improved a solution.
    void reward(const Pattern& pattern);
    void age();

    [[nodiscard]] bool has_candidates() const { return !candidates(shortest_pattern).empty(); }
    [[nodiscard]] const std::vector<Pattern>& candidates(int size) const {
        return rankings_[size - shortest_pattern].candidates();
    }

    /// Draws a size, so that the many short patterns do not crowd out the long, then distinct candidates.
    [[nodiscard]] std::vector<Pattern> draw(Random& random) const;

private:
    PatternSettings settings_;
    std::vector<PatternRanking> rankings_;
    std::set<Objectives> seen_;
};

}  // namespace skd
