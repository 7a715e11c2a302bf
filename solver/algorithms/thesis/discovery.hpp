#pragma once

#include <functional>
#include <optional>

#include "solver/algorithms/thesis/settings.hpp"
#include "solver/formats/results/result.hpp"
#include "solver/model/solution.hpp"
#include "solver/search/local/plan.hpp"
#include "solver/search/preference.hpp"

namespace skd {

/// A solution on its way through selection, exploration and update.
struct Candidate {
    Solution solution;
    /// The objectives of the member that it stems from.
    Objectives origin;
    /// What it is optimised for, in algorithms that use weights.
    std::optional<Preference> preference;
    /// The number of its subproblem, or of its index in whatever set the algorithm took it from.
    int slot = 0;
    bool local_optimum = false;
};

/// Knowledge discovery as the unified loop uses it (section 7.2). It knows no algorithm.
class Discovery {
public:
    /// Creates the groups, with the patterns of `examples` and, if asked, of the search's front, which is not
    /// empty.
    Discovery(Search& search, const std::vector<Solution>& examples);

    /// Adds the candidate to the learning set. KD1 learns from it at once.
    void note(const Candidate& candidate);
    /// Learns from the learning set, and empties it.
    void end_cycle();

    /// Keeps each injection that the candidate's preference likes.
    void inject_into(Candidate& candidate);
    /// Without weights: tries each pattern on `solution` itself, and hands over every reconnection that is
    /// `wanted`, in ReconnectionJudge's sense, and better than it in some objective.
    void inject_around(const Solution& solution, const std::function<bool(Objectives)>& wanted,
                       const std::function<void(Solution)>& receive);

    [[nodiscard]] Learned learned() const;

private:
    void seed(const std::vector<Solution>& solutions);
    void learn_from(const Candidate& candidate);
    [[nodiscard]] Region region(Objectives point, const std::optional<Preference>& preference) const;
    /// `attempt` says whether its pattern brought anything.
    void try_patterns(const Plan& plan, Region where, const std::function<bool(const Pattern&)>& attempt);

    Search* search_;
    LearningSettings settings_;
    KnowledgeBase knowledge_;
    FrontMap map_;
    std::vector<Candidate> learning_set_;
    Archive<Candidate> non_dominated_learning_set_;
    std::vector<InjectionCount> injections_;
};

}  // namespace skd
