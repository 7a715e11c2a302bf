#pragma once

#include <atomic>

#include "solver/neuopt/network/weights.hpp"
#include "solver/support/path.hpp"

namespace skd::neuopt {

enum class Method : std::uint8_t { imitation, ppo };

/// The paper's, but for those that it ties to the problem.
struct PpoPlan {
    int epochs = 200;
    int batches = 20;                  // per epoch
    int walk_steps = 0;                // per batch
    int segment_steps = 0;             // n
    std::optional<double> curriculum;  // xi; by default 1, 2 and 4 at sizes 20, 50 and 100
    int critic_batches = 0;            // at the start, which leave the actor alone
    double critic_rate = 2e-5;
};

struct ValidationPlan {
    int count = 20;  // times in the whole training
    int instances = 16;
    int steps = 200;
};

/// All that decides a training's course.
struct TrainingPlan {
    Method method{};
    Weights start;
    std::vector<int> sizes;
    std::uint64_t seed = 1;
    int batch = 0;
    double rate = 0;
    int choices = 4;  // K
    int imitation_updates = 20'000;
    float teacher_temperature = 0;
    PpoPlan ppo;
    ValidationPlan validation;
    /// As typed, but for the flags that leave the course alone. A checkpoint resumes only under the same.
    std::string command;
};

/// Where and on what it runs.
struct Workplace {
    Path folder;
    int threads = 1;
    bool cpu_only = false;
    const std::atomic<bool>* stop = nullptr;
};

}  // namespace skd::neuopt
