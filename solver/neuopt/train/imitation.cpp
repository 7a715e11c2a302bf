#include "solver/neuopt/search/teacher.hpp"
#include "solver/neuopt/train/course.hpp"
#include "solver/neuopt/train/exercise.hpp"
#include "solver/support/threads.hpp"

namespace skd::neuopt {
namespace {

/// Notes the teacher's chances for each choice of a turn, which a student makes if there is one.
class Labeller final : public Policy {
public:
    Labeller(const TrainingPlan& plan, const Network* student, Rows<float> targets)
        : architecture_(&plan.start.architecture),
          teacher_({plan.teacher_temperature, architecture_->prices}),
          targets_(targets) {
        if (student != nullptr) student_.emplace(*student);
    }

    [[nodiscard]] Scores logits(const Turn& turn) override {
        Scores taught = teacher_.logits(turn);
        std::ranges::copy(probabilities(taught, turn), targets_[labelled_++]);
        if (student_) return student_->logits(turn);
        record_.observe(turn, *architecture_);
        return taught;
    }

    void notice(Place choice, float probability) override {
        student_ ? student_->notice(choice, probability) : record_.notice(choice, probability);
    }

    [[nodiscard]] TurnRecord take_record() { return student_ ? student_->take_record() : std::move(record_); }

private:
    const Architecture* architecture_;
    Teacher teacher_;
    std::optional<LearnedPolicy> student_;
    TurnRecord record_;
    Rows<float> targets_;
    int labelled_ = 0;
};

class Imitation final : public Course {
public:
    Imitation(const TrainingPlan& plan, Learner& learner, const Workplace& workplace)
        : plan_(&plan), learner_(&learner), team_(workplace.threads), pools_(plan.sizes.size()) {}

    [[nodiscard]] std::int64_t updates() const override { return plan_->imitation_updates; }

    double update(std::int64_t number) override {
        Random random(Hash().add(plan_->seed, number).value());
        const int which = random.below(std::ssize(pools_));
        std::vector<Exercise>& pool = pools_[which];
        refresh(pool, plan_->sizes[which], random);

        const int stops = pool.front().walk().cycle().size();
        std::optional<Network> student;
        if (number % 2 == 1) student.emplace(learner_->weights(), stops);
        Tensor targets = torch::zeros({plan_->batch, plan_->choices, stops});
        const Rows<float> target_rows{targets.data_ptr<float>(), stops};
        std::vector<TurnRecord> turns(plan_->batch);
        team_.run(plan_->batch, [&](int index, int /*member*/) {
            Exercise& exercise = pool[index];
            Labeller labeller(*plan_, student ? &*student : nullptr,
                              target_rows.from(index * plan_->choices, 0));
            exercise.walk().draw_symmetry(exercise.random());
            exercise.walk().take(draw_action(labeller, exercise.walk(), plan_->choices, exercise.random()));
            turns[index] = labeller.take_record();
        });

        const Tensor learned = learner_->replay(turns).log_probabilities;
        targets = targets.narrow(1, 0, learned.size(1)).to(learner_->device());
        const Tensor loss = (targets.xlogy(targets) - targets * learned).sum() / plan_->batch;
        loss.backward();
        learner_->actor_training().step(rate(number), 1);
        return loss.item<double>();
    }

private:
    /// Brings a batch to the front. A walk lasts four steps per customer on average, of which a fifth or so
    /// lead down from the first cycle.
    void refresh(std::vector<Exercise>& pool, int size, Random& random) const {
        constexpr int batches_in_a_pool = 4;
        const auto fresh = [&] { return Exercise(plan_->start.architecture, size, random.bits()); };
        while (std::ssize(pool) < std::int64_t{batches_in_a_pool} * plan_->batch) pool.push_back(fresh());
        random.shuffle(pool);
        for (int index = 0; index < plan_->batch; ++index) {
            if (random.chance(0.25 / size)) pool[index] = fresh();
        }
    }

    /// Rises for the first 3% of the updates, and then falls to nothing.
    [[nodiscard]] double rate(std::int64_t number) const {
        const double share = (static_cast<double>(number) + 0.5) / plan_->imitation_updates;
        constexpr double rising = 0.03;
        return plan_->rate * std::min(share / rising, (1 - share) / (1 - rising));
    }

    const TrainingPlan* plan_;
    Learner* learner_;
    Team team_;
    std::vector<std::vector<Exercise>> pools_;  // one per size
};

}  // namespace

std::unique_ptr<Course> imitation_course(const TrainingPlan& plan, Learner& learner,
                                         const Workplace& workplace) {
    return std::make_unique<Imitation>(plan, learner, workplace);
}

}  // namespace skd::neuopt
