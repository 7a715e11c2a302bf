#pragma once

#include "solver/neuopt/search/learned_policy.hpp"
#include "solver/neuopt/train/exercise.hpp"
#include "solver/support/threads.hpp"

namespace skd::neuopt {

/// Some steps of a batch of walks. The lists hold the first step of every walk, then the second, and so on.
struct Rollout {
    /// With one step more than the others, which has a scene but no action.
    std::vector<TurnRecord> turns;
    /// Before each of `turns`: the best feasible and nearly feasible costs, in sides of the square.
    Matrix bests;
    /// The main reward, GIRE's regulation, and its bonus.
    Matrix rewards;
    /// One column.
    Matrix log_probabilities;
};

struct RolloutSettings {
    int steps = 0;
    int choices = 0;
    float mean_reward = 0;  // W, which scales the regulation
};

[[nodiscard]] Rollout roll_out(std::vector<Exercise>& exercises, const Network& network,
                               const RolloutSettings& settings, Team& team);

/// The curriculum: each walk begins anew from the best cycle that it finds in these steps.
void warm_up(std::vector<Exercise>& exercises, const Network& network, const RolloutSettings& settings,
             Team& team, const std::atomic<bool>& stop);

}  // namespace skd::neuopt
