#pragma once

#include "solver/neuopt/train/learner.hpp"
#include "solver/neuopt/train/training_plan.hpp"

namespace skd::neuopt {

/// A way to train. It keeps only walks, which a resumed training draws anew.
class Course {
public:
    Course() = default;
    Course(const Course&) = delete;
    Course& operator=(const Course&) = delete;
    virtual ~Course() = default;

    [[nodiscard]] virtual std::int64_t updates() const = 0;
    /// Does the update of that number, and returns its loss.
    virtual double update(std::int64_t number) = 0;
};

/// Learns the teacher's chances for each choice, along walks that the two take turns to steer.
/// The loss is the Kullback-Leibler divergence per action.
[[nodiscard]] std::unique_ptr<Course> imitation_course(const TrainingPlan& plan, Learner& learner,
                                                       const Workplace& workplace);

/// The paper's n-step PPO with a curriculum. An update is one segment, and the loss is the critic's.
[[nodiscard]] std::unique_ptr<Course> ppo_course(const TrainingPlan& plan, Learner& learner,
                                                 const Workplace& workplace);

}  // namespace skd::neuopt
