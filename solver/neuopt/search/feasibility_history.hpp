#pragma once

#include <array>
#include <bitset>

namespace skd::neuopt {

/// Which of the latest 25 cycles were feasible: what GIRE knows of a search's course.
class FeasibilityHistory {
public:
    static constexpr int statistic_count = 9;

    void add(bool feasible);

    /// Moves since the last feasible cycle.
    [[nodiscard]] int overloaded_streak() const { return streak_; }
    /// The paper's exploration statistics (ES).
    [[nodiscard]] std::array<float, statistic_count> statistics() const;
    /// From 0 to 2; high if the search keeps to the feasible region, or to the other.
    [[nodiscard]] float one_sidedness() const;

private:
    static constexpr int pairs = 24;

    /// The share of the moves that went from one kind of cycle to the other.
    [[nodiscard]] float joint(bool from_feasible, bool to_feasible) const;
    [[nodiscard]] float conditional(bool from_feasible, bool to_feasible) const;

    std::bitset<pairs + 1> overloaded_;  // the latest first
    int moves_ = 0;                      // counted up to `pairs`
    int streak_ = 0;
};

}  // namespace skd::neuopt
