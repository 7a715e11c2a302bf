#include "solver/neuopt/train/rollout.hpp"
#include "solver/neuopt/train/trainer.hpp"

namespace skd::neuopt {
namespace {

/// Writes the teacher's probabilities for each move of an action to a row of `targets`. The moves are drawn
/// from the student if there is one, and else from the teacher.
class LabellingPolicy final : public Policy {
public:
    LabellingPolicy(const TrainingPlan& plan, const Network* student, Rows<float> targets)
        : architecture_(&plan.start.architecture),
          teacher_({plan.teacher_temperature, architecture_->prices}),
          targets_(targets) {
        if (student != nullptr) student_.emplace(*student);
    }

    [[nodiscard]] Scores logits(const ActionBuilder& builder) override {
        Scores taught = teacher_.logits(builder);
        std::ranges::copy(masked_softmax(taught, builder), targets_[labelled_++]);
        if (student_) return student_->logits(builder);
        record_.observe(builder, *architecture_);
        return taught;
    }

    void on_move(Position move, float probability) override {
        student_ ? student_->on_move(move, probability) : record_.on_move(move, probability);
    }

    [[nodiscard]] ActionRecord take_record() {
        return student_ ? student_->take_record() : std::move(record_);
    }

private:
    const Architecture* architecture_;
    Teacher teacher_;
    std::optional<LearnedPolicy> student_;
    ActionRecord record_;
    Rows<float> targets_;
    int labelled_ = 0;
};

class Imitation final : public Trainer {
public:
    Imitation(const TrainingPlan& plan, ActorCritic& networks, const TrainingOptions& options)
        : plan_(&plan), networks_(&networks), team_(options.threads), pools_(plan.sizes.size()) {}

    [[nodiscard]] std::int64_t updates() const override { return plan_->imitation_updates; }

    double update(std::int64_t number) override {
        Random random(Hash().add(plan_->seed, number).value());
        const int which = random.below(std::ssize(pools_));
        std::vector<Episode>& pool = pools_[which];
        refresh(pool, plan_->sizes[which], random);

        const int vertices = pool.front().graph->size();
        std::optional<Network> student;
        if (number % 2 == 1) student.emplace(networks_->weights(), vertices);
        Tensor targets = torch::zeros({plan_->batch, plan_->max_moves, vertices});
        const Rows<float> target_rows{targets.data_ptr<float>(), vertices};
        std::vector<ActionRecord> actions(plan_->batch);
        team_.run(plan_->batch, [&](int index, int /*member*/) {
            Episode& episode = pool[index];
            const Rows<float> own_targets = target_rows.from(index * plan_->max_moves, 0);
            LabellingPolicy policy(*plan_, student ? &*student : nullptr, own_targets);
            episode.state.draw_symmetry(episode.random);
            episode.step(policy, plan_->max_moves);
            actions[index] = policy.take_record();
        });

        const Tensor learned = networks_->forward(actions).move_log_probabilities;
        targets = targets.narrow(1, 0, learned.size(1)).to(networks_->device);
        const Tensor loss = (targets.xlogy(targets) - targets * learned).sum() / plan_->batch;
        loss.backward();
        networks_->actor_optimiser.step(rate(number), 1);
        return loss.item<double>();
    }

private:
    /// Brings a random batch to the front of the pool, and replaces some of its episodes. One lasts four
    /// steps per customer on average, of which a fifth or so lead down from the initial cycle.
    void refresh(std::vector<Episode>& pool, int size, Random& random) const {
        constexpr int batches_in_a_pool = 4;
        const auto fresh = [&] { return uniform_episode(plan_->start.architecture, size, random.bits()); };
        while (std::ssize(pool) < std::int64_t{batches_in_a_pool} * plan_->batch) pool.push_back(fresh());
        random.shuffle(pool);
        for (int index = 0; index < plan_->batch; ++index) {
            if (random.chance(0.25 / size)) pool[index] = fresh();
        }
    }

    /// The learning rate rises for the first 3% of the updates, and then falls to nothing.
    [[nodiscard]] double rate(std::int64_t number) const {
        const double share = (static_cast<double>(number) + 0.5) / plan_->imitation_updates;
        constexpr double rising = 0.03;
        return plan_->rate * std::min(share / rising, (1 - share) / (1 - rising));
    }

    const TrainingPlan* plan_;
    ActorCritic* networks_;
    Team team_;
    std::vector<std::vector<Episode>> pools_;  // one per size
};

}  // namespace

std::unique_ptr<Trainer> imitation_trainer(const TrainingPlan& plan, ActorCritic& networks,
                                           const TrainingOptions& options) {
    return std::make_unique<Imitation>(plan, networks, options);
}

}  // namespace skd::neuopt
