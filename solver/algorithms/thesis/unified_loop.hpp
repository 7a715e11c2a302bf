#pragma once

#include <array>

#include "solver/algorithms/thesis/discovery.hpp"
#include "solver/algorithms/thesis/starter.hpp"
#include "solver/formats/results/solution_check.hpp"

namespace skd {

/// The thesis's unified view of evolutionary algorithms and local searches (Figure 6.4), with knowledge
/// discovery plugged in if that is on (Figure 7.2). An algorithm supplies the steps, and sees no pattern.
class UnifiedLoop : public Algorithm {
public:
    /// Beyond this, descents from random solutions get nowhere and their neighbour lists grow too large.
    static constexpr int most_customers = 2000;

    /// Refuses an instance of more than most_customers. It is for the AlgorithmEntry of each derived class.
    [[nodiscard]] static Verdict accepts(const Instance& instance, const ParameterValues& values,
                                         const Inputs& inputs);

    /// Makes one cycle, once there is a solution that fits the fleet.
    void iterate() final;
    void describe(RunRecord& record) const final;

protected:
    /// A cycle has up to `turns` turns, each a selection, an exploration and an update. The entry must list
    /// the sections and the input of settings.hpp.
    UnifiedLoop(Search& search, int turns);

    [[nodiscard]] Search& search() const { return *search_; }

private:
    enum class Phase : std::uint8_t {
        start,
        selection,
        injection,
        exploration,
        update,
        extraction,
        perturbation
    };
    static constexpr std::array phase_names{"start",  "selection",  "injection",   "exploration",
                                            "update", "extraction", "perturbation"};

    /// Fills the population. May stop short once the deadline has passed.
    virtual void populate(Starter& starter) = 0;
    /// The solutions to explore in this turn; none ends the cycle. Those with a preference are taken to be
    /// freshly perturbed, by a crossover, and undergo injection first.
    [[nodiscard]] virtual std::vector<Candidate> select(int turn) = 0;
    /// Improves the candidate's solution, or leaves it as it is.
    virtual void explore(Candidate& candidate) = 0;
    /// Lets the candidate into the population, or not. It sees only candidates that fit the fleet.
    virtual void update(const Candidate& candidate) = 0;
    /// Is called between two cycles.
    virtual void perturb() {}
    /// For an algorithm without weight vectors: the solutions that undergo injection between two cycles, and
    /// whether update() has any use for a point. That must not turn true as the point gets worse.
    [[nodiscard]] virtual std::vector<Solution> injection_targets() const { return {}; }
    [[nodiscard]] virtual bool admits(Objectives /*point*/) const { return true; }

    bool start();
    void run_turns();
    void inject_between_cycles();
    void accept(const Candidate& candidate);
    /// Charges the time since the last call to `phase`.
    void spent_on(Phase phase);

    Search* search_;
    int turns_;
    const EarlierResult* learn_from_;
    std::vector<Solution> examples_;
    Stopwatch stopwatch_;
    std::optional<Starter> starter_;  // until the population is filled
    std::optional<Discovery> discovery_;
    Seconds charged_until_{};
    std::array<Seconds, phase_names.size()> times_{};
};

}  // namespace skd
