#pragma once

#include "solver/neuopt/search/learned_policy.hpp"
#include "solver/neuopt/train/critic.hpp"
#include "solver/neuopt/train/trainee.hpp"

namespace skd::neuopt {

/// Turns on cycles of one size.
using Turns = std::span<const TurnRecord>;

/// What the actor makes of recorded turns, with gradients.
struct Replay {
    Tensor encoded;
    Tensor statistics;
    Tensor log_probabilities;  // by turn, choice and place
    Tensor of_actions;         // the log-probability of each turn's choices together
};

/// The actor and the critic as LibTorch trains them.
class Learner {
public:
    Learner(const Weights& start, std::uint64_t seed, torch::Device device);

    [[nodiscard]] const Architecture& architecture() const { return architecture_; }
    [[nodiscard]] torch::Device device() const { return device_; }
    /// The actor's, as they are now.
    [[nodiscard]] Weights weights() const;
    [[nodiscard]] const Parameters& critic_parameters() const { return critic_parameters_; }

    /// Only Replay::encoded and Replay::statistics.
    [[nodiscard]] Replay encode(Turns turns) const;
    [[nodiscard]] Replay replay(Turns turns) const;
    [[nodiscard]] const Critic& critic() const { return critic_; }

    [[nodiscard]] Trainee& actor_training() { return actor_training_; }
    [[nodiscard]] Trainee& critic_training() { return critic_training_; }

private:
    Architecture architecture_;
    torch::Device device_;
    Parameters actor_parameters_;
    Parameters critic_parameters_;
    Actor<TorchOps> actor_;
    Critic critic_;
    Trainee actor_training_;
    Trainee critic_training_;
};

}  // namespace skd::neuopt
