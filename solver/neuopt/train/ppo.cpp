#include "solver/cli/program.hpp"
#include "solver/neuopt/train/course.hpp"
#include "solver/neuopt/train/rollout.hpp"

namespace skd::neuopt {
namespace {

constexpr int passes = 3;
constexpr double discount = 0.999;
constexpr double clip_range = 0.1;
constexpr double largest_gradient = 0.05;
constexpr double decay_per_epoch = 0.985;

/// The losses of one rollout, which are worked out anew in each pass.
class SegmentLoss {
public:
    SegmentLoss(const Learner& learner, const Rollout& rollout)
        : learner_(&learner),
          turns_(rollout.turns),
          moves_(rollout.rewards.rows()),
          walks_(std::ssize(turns_) - moves_),
          bests_(tensor_of(rollout.bests).to(learner.device())),
          rewards_(tensor_of(rollout.rewards)
                       .narrow(1, 0, reward_parts(learner.architecture()))
                       .to(learner.device())),
          played_(tensor_of(rollout.log_probabilities).squeeze(1).to(learner.device())),
          first_values_(torch::zeros_like(rewards_)) {}

    /// Adds the gradients of the losses to the networks', and returns the critic's loss.
    double add_gradients(bool first_pass, bool of_actor) {
        const Tensor all_returns = returns();
        double critic_loss = 0;
        in_chunks(0, moves_, [&](std::int64_t first, std::int64_t count) {
            const auto part = [&](const Tensor& all) { return all.narrow(0, first, count); };
            const Turns turns = turns_.subspan(first, count);
            const Replay replay = of_actor ? learner_->replay(turns) : learner_->encode(turns);
            const Tensor values = learner_->critic()(replay.encoded, part(bests_), replay.statistics);
            if (first_pass) part(first_values_).copy_(values.detach());
            const Tensor clipped =
                part(first_values_) + (values - part(first_values_)).clamp(-clip_range, clip_range);
            const auto error = [&](const Tensor& guess) {
                return (guess - part(all_returns)).square().sum(1);
            };
            Tensor loss = torch::maximum(error(values), error(clipped)).sum() / moves_;
            critic_loss += loss.item<double>();
            if (of_actor) {
                const Tensor advantage = (part(all_returns) - values.detach()).sum(1);
                const Tensor ratio = (replay.of_actions - part(played_)).exp();
                const Tensor cautious = ratio.clamp(1 - clip_range, 1 + clip_range);
                loss = loss - torch::minimum(ratio * advantage, cautious * advantage).sum() / moves_;
            }
            loss.backward();
        });
        return critic_loss;
    }

private:
    /// On a CPU, in pieces that fit its cache.
    template <class Work>
    void in_chunks(std::int64_t begin, std::int64_t end, const Work& work) const {
        const std::int64_t size = learner_->device().is_cpu() ? 64 : 512;
        for (std::int64_t first = begin; first < end; first += size) work(first, std::min(size, end - first));
    }

    /// Each move's discounted rewards to the segment's end, and from there the critic's estimate.
    [[nodiscard]] Tensor returns() const {
        const torch::NoGradGuard no_gradients;
        Tensor all = torch::cat({rewards_, torch::zeros_like(rewards_.narrow(0, 0, walks_))});
        in_chunks(moves_, moves_ + walks_, [&](std::int64_t first, std::int64_t count) {
            const Replay last = learner_->encode(turns_.subspan(first, count));
            all.narrow(0, first, count)
                .copy_(learner_->critic()(last.encoded, bests_.narrow(0, first, count), last.statistics));
        });
        for (std::int64_t first = moves_ - walks_; first >= 0; first -= walks_) {
            all.narrow(0, first, walks_).add_(all.narrow(0, first + walks_, walks_), discount);
        }
        return all;
    }

    const Learner* learner_;
    Turns turns_;
    std::int64_t moves_;
    std::int64_t walks_;
    Tensor bests_;
    Tensor rewards_;
    Tensor played_;
    Tensor first_values_;
};

class Ppo final : public Course {
public:
    Ppo(const TrainingPlan& plan, Learner& learner, const Workplace& workplace)
        : plan_(&plan),
          learner_(&learner),
          stop_(workplace.stop),
          team_(workplace.threads),
          segments_((plan.ppo.walk_steps + plan.ppo.segment_steps - 1) / plan.ppo.segment_steps) {}

    [[nodiscard]] std::int64_t updates() const override {
        return std::int64_t{plan_->ppo.epochs} * plan_->ppo.batches * segments_;
    }

    double update(std::int64_t number) override {
        const std::int64_t batch = number / segments_;
        const std::int64_t epoch = batch / plan_->ppo.batches;
        if (exercises_.empty() || number % segments_ == 0) begin_batch(number, batch, epoch);
        const Rollout rollout =
            roll_out(exercises_, network(), {plan_->ppo.segment_steps, plan_->choices, mean_reward_}, team_);
        for (int row = 0; row < rollout.rewards.rows(); ++row) reward_so_far_ += rollout.rewards[row][0];
        moves_so_far_ += rollout.rewards.rows();

        const bool trains_actor = batch >= plan_->ppo.critic_batches;
        const double decay = std::pow(decay_per_epoch, epoch);
        SegmentLoss loss(*learner_, rollout);
        double critic_loss = 0;
        for (int pass = 0; pass < passes; ++pass) {
            critic_loss += loss.add_gradients(pass == 0, trains_actor) / passes;
            if (trains_actor) learner_->actor_training().step(plan_->rate * decay, largest_gradient);
            learner_->critic_training().step(plan_->ppo.critic_rate * decay, largest_gradient);
        }
        return critic_loss;
    }

private:
    [[nodiscard]] Network network() {
        return {learner_->weights(), exercises_.front().walk().cycle().size()};
    }

    void begin_batch(std::int64_t update, std::int64_t batch, std::int64_t epoch) {
        if (moves_so_far_ > 0)
            mean_reward_ = static_cast<float>(reward_so_far_ / static_cast<double>(moves_so_far_));
        reward_so_far_ = 0;
        moves_so_far_ = 0;

        Random random(Hash().add(plan_->seed, update).value());
        const int size = plan_->sizes[batch % std::ssize(plan_->sizes)];
        exercises_.clear();
        while (std::ssize(exercises_) < plan_->batch)
            exercises_.emplace_back(plan_->start.architecture, size, random.bits());
        const double pace = plan_->ppo.curriculum.value_or(std::max(1, size / 25));
        warm_up(exercises_, network(), {static_cast<int>(pace * static_cast<double>(epoch)), plan_->choices},
                team_, *stop_);
        if (*stop_) throw Interrupted();
    }

    const TrainingPlan* plan_;
    Learner* learner_;
    const std::atomic<bool>* stop_;
    Team team_;
    int segments_;  // per batch
    std::vector<Exercise> exercises_;
    float mean_reward_ = 0;  // in the last batch
    double reward_so_far_ = 0;
    std::int64_t moves_so_far_ = 0;
};

}  // namespace

std::unique_ptr<Course> ppo_course(const TrainingPlan& plan, Learner& learner, const Workplace& workplace) {
    return std::make_unique<Ppo>(plan, learner, workplace);
}

}  // namespace skd::neuopt
