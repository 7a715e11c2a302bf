#pragma once

#include "solver/neuopt/search/learned_policy.hpp"
#include "solver/support/threads.hpp"

// The episodes that training learns from. They run on the CPU, with the search's own code.
namespace skd::neuopt {

/// An episode on a fresh uniform instance, from a feasible initial cycle. All of one architecture and size
/// have equally many vertices, so they can make a batch.
[[nodiscard]] Episode uniform_episode(const Architecture& architecture, int size, std::uint64_t seed);

/// The trajectories of a batch of episodes over some steps. Each list or matrix has an entry or row for the
/// first step of every episode, then for the second, and so on.
struct Rollout {
    /// It goes on for one more step, whose records hold an observation but no action.
    std::vector<ActionRecord> actions;
    /// The best feasible and epsilon-feasible costs before each of `actions`, in Graph::in_unit_square().
    Matrix bests;
    /// It has a column for each RewardPart.
    Matrix rewards;
    /// One column, with that of each action when it was drawn.
    Matrix log_probabilities;
};

struct RolloutSettings {
    int steps = 0;
    int max_moves = 0;      // K
    float mean_reward = 0;  // per step in the last batch; it scales GIRE's regulation reward
};

/// Takes the steps in each episode with the network's policy, and records them.
[[nodiscard]] Rollout roll_out(std::vector<Episode>& episodes, const Network& network,
                               const RolloutSettings& settings, Team& team);

/// The paper's curriculum: takes the steps without recording them, or fewer once `stop` is raised, and begins
/// each episode anew from the best cycle that it found.
void warm_up(std::vector<Episode>& episodes, const Network& network, const RolloutSettings& settings,
             Team& team, const std::atomic<bool>& stop);

}  // namespace skd::neuopt
