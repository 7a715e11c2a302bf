#pragma once

#include "solver/neuopt/search/learned_policy.hpp"
#include "solver/neuopt/train/critic.hpp"
#include "solver/neuopt/train/optimiser.hpp"

namespace skd::neuopt {

/// A batch of at least one record, all on graphs of one size.
using ActionRecords = std::span<const ActionRecord>;

/// What the actor makes of such a batch, with gradients. Each tensor's first dimension is the record.
struct ForwardPass {
    Tensor embeddings;
    Tensor statistics;
    Tensor move_log_probabilities;    // by move and position; zero after the action's last move
    Tensor action_log_probabilities;  // of the moves that were drawn, together
};

/// The two networks as LibTorch trains them, each with its tensors and its optimiser.
struct ActorCritic {
    /// The actor begins with `start`, and the critic with random weights from the seed.
    ActorCritic(const Weights& start, std::uint64_t seed, torch::Device where);

    /// A copy of the actor's weights as they are now.
    [[nodiscard]] Weights weights() const;
    /// Runs only the encoder, which is all that the critic needs, and leaves the log-probabilities undefined.
    [[nodiscard]] ForwardPass encode(ActionRecords actions) const;
    /// Runs the encoder, and the decoder along the recorded moves.
    [[nodiscard]] ForwardPass forward(ActionRecords actions) const;

    Architecture architecture;
    torch::Device device;
    Parameters actor_parameters;
    Parameters critic_parameters;
    Actor<TorchOps> actor{architecture, actor_parameters.supplier()};
    Critic critic{architecture, critic_parameters.supplier()};
    Optimiser actor_optimiser{actor_parameters};
    Optimiser critic_optimiser{critic_parameters};
};

}  // namespace skd::neuopt
