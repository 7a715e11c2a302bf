#pragma once

#include "solver/algorithms/thesis/settings.hpp"

namespace skd {

/// A solution on its way through selection, exploration and update.
struct Candidate {
    Solution solution;
    /// The objectives of the member that it stems from.
    Objectives origin;
    /// What it is optimised for, in algorithms that use weight vectors.
    std::optional<Preference> preference;
    /// The algorithm's own note of where it came from, such as the index of its subproblem.
    int source = 0;
    bool local_optimum = false;
};

/// Knowledge discovery as the unified loop uses it (section 7.2 of the thesis). It extracts patterns from the
/// candidates that it is shown, and injects them into others. It knows no algorithm.
class Discovery {
public:
    /// Creates the groups, with the patterns of `examples` and, if the settings ask for it, of the search's
    /// front. That front must not be empty, and the search must outlive this.
    Discovery(Search& search, const std::vector<Solution>& examples);

    /// Adds the candidate to the learning set. The scheme kd1 learns from it at once.
    void note(const Candidate& candidate);
    /// Learns from the learning set, and empties it.
    void end_cycle();

    /// Tries patterns in turn, and keeps each injection that improves the candidate, which must have a
    /// preference.
    void inject_into(Candidate& candidate);
    /// For algorithms without weight vectors: calls inject_unweighted() with each pattern on `solution`
    /// itself.
    void inject_around(const Solution& solution, const std::function<bool(Objectives)>& wanted,
                       const std::function<void(Solution)>& receive);

    /// What a result reports of the groups and the injections.
    [[nodiscard]] Learned learned() const;

private:
    void seed(const std::vector<Solution>& solutions);
    void learn_from(const Candidate& candidate);
    [[nodiscard]] TradeOff trade_off(Objectives point,
                                     const std::optional<Preference>& preference = {}) const;
    /// `attempt` injects one pattern, and says whether that succeeded.
    void try_patterns(const Plan& plan, TradeOff where, const std::function<bool(const Pattern&)>& attempt);

    Search* search_;
    LearningSettings settings_;
    KnowledgeBase knowledge_;
    FrontMap map_;
    std::vector<Candidate> learning_set_;
    Archive<Candidate> non_dominated_learning_set_;
    std::vector<InjectionCount> injections_;
};

}  // namespace skd
