#pragma once

#include "solver/neuopt/network/architecture.hpp"
#include "solver/neuopt/network/layers.hpp"
#include "solver/neuopt/train/torch_ops.hpp"

namespace skd::neuopt {

/// The parts of a step's reward, as columns of a matrix. The main one is the fall of the best cost. GIRE adds
/// a penalty for keeping to one side of feasibility, and a bonus for the fall of the best epsilon-feasible
/// cost.
enum RewardPart : std::uint8_t { main_reward, regulation_reward, bonus_reward, all_reward_parts };

[[nodiscard]] inline int reward_parts(const Architecture& architecture) {
    return architecture.uses_gire() ? all_reward_parts : 1;
}

/// The value network of PPO: it estimates the discounted sum of each part of the rewards that follow a state.
class Critic {
public:
    Critic(const Architecture& architecture, const Supplier<Tensor>& supply);

    /// Gives a row per state and a column per part. No gradient goes back into the actor's `embeddings`.
    /// `bests` is as Rollout::bests, and `statistics` as in an Observation.
    [[nodiscard]] Tensor operator()(const Tensor& embeddings, const Tensor& bests,
                                    const Tensor& statistics) const;

private:
    using Linear = neuopt::Linear<TorchOps>;

    struct Head {
        Linear first;
        Perceptron<TorchOps> rest;
    };

    [[nodiscard]] Tensor self_attention(const Tensor& vertices) const;

    Tensor projection_;
    Tensor output_;
    Perceptron<TorchOps> feed_;
    Linear of_vertex_;
    Linear of_mean_;
    std::vector<Head> heads_;
};

}  // namespace skd::neuopt
