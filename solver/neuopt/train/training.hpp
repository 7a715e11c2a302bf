#pragma once

#include <atomic>

#include "solver/neuopt/network/weights.hpp"
#include "solver/support/path.hpp"

namespace skd::neuopt {

enum class Method : std::uint8_t { imitation, ppo };

/// The defaults are the paper's. Those that it ties to the problem are left at 0.
struct PpoPlan {
    int epochs = 200;
    int batches = 20;       // per epoch
    int episode_steps = 0;  // that are learned from
    int segment_steps = 0;  // per update; the n of n-step PPO
    /// An episode warms up for so many steps times the epoch's number. By default it goes by the size.
    std::optional<double> curriculum;
    int critic_batches = 0;  // at the start, which leave the actor alone
    double critic_rate = 2e-5;
};

struct ValidationPlan {
    int count = 20;      // in the whole training
    int instances = 16;  // of each size
    int steps = 200;
};

/// All that decides what a training learns.
struct TrainingPlan {
    Method method{};
    Weights start;
    std::vector<int> sizes;  // of the instances
    std::uint64_t seed = 1;
    int batch = 0;      // episodes per update
    double rate = 0;    // the actor's learning rate
    int max_moves = 4;  // K
    int imitation_updates = 20'000;
    float teacher_temperature = 0;
    PpoPlan ppo;
    ValidationPlan validation;
    /// The flags that gave all this. A checkpoint resumes only under the same.
    std::string command;
};

/// Where and on what a training runs. These may differ when it is resumed.
struct TrainingOptions {
    Path folder;
    int threads = 1;
    bool cpu_only = false;
    const std::atomic<bool>* stop = nullptr;  // must be given; once it is raised, the training saves and ends
};

/// Trains in the folder, from its checkpoint if it has one. Prints a line per validation, and returns whether
/// it came to the end. Fails as read_checkpoint() does, or with Fault::cannot_write if the folder has the
/// files of a training but no checkpoint.
bool train(const TrainingPlan& plan, const TrainingOptions& options);

}  // namespace skd::neuopt
