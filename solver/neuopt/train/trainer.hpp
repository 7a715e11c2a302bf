#pragma once

#include "solver/neuopt/train/actor_critic.hpp"
#include "solver/neuopt/train/training.hpp"

namespace skd::neuopt {

/// A method of training, as a numbered sequence of updates to the networks. All that it keeps between them
/// is its episodes and their mean reward, which no checkpoint holds: a resumed training draws new episodes.
/// The plan, the networks and the options that it is made with must outlive it.
class Trainer {
public:
    Trainer() = default;
    Trainer(const Trainer&) = delete;
    Trainer& operator=(const Trainer&) = delete;
    virtual ~Trainer() = default;

    /// The number of updates in the whole training.
    [[nodiscard]] virtual std::int64_t updates() const = 0;
    /// Makes the update of that number, and returns its loss. It may throw Interrupted, before it changes
    /// the networks, once the options say to stop.
    virtual double update(std::int64_t number) = 0;
};

/// Fits the actor to the teacher's probabilities for each move, in episodes that the two steer in turn.
/// The loss is the Kullback-Leibler divergence per action.
[[nodiscard]] std::unique_ptr<Trainer> imitation_trainer(const TrainingPlan& plan, ActorCritic& networks,
                                                         const TrainingOptions& options);

/// The paper's n-step proximal policy optimisation (PPO) with a curriculum. An update learns from the next n
/// steps of a batch of episodes, which is called a segment. The loss is the critic's.
[[nodiscard]] std::unique_ptr<Trainer> ppo_trainer(const TrainingPlan& plan, ActorCritic& networks,
                                                   const TrainingOptions& options);

}  // namespace skd::neuopt
