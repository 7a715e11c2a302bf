#include "solver/cli/program.hpp"
#include "solver/neuopt/train/rollout.hpp"
#include "solver/neuopt/train/trainer.hpp"

namespace skd::neuopt {
namespace {

constexpr int passes = 3;
constexpr double discount = 0.999;
constexpr double clip_range = 0.1;
constexpr double largest_gradient = 0.05;
constexpr double decay_per_epoch = 0.985;

/// PPO's clipped losses on one rollout, which are worked out anew in each pass.
class SegmentLoss {
public:
    SegmentLoss(const ActorCritic& networks, const Rollout& rollout)
        : networks_(&networks),
          actions_(rollout.actions),
          steps_(rollout.rewards.rows()),
          episodes_(std::ssize(actions_) - steps_),
          bests_(on_device(rollout.bests)),
          rewards_(on_device(rollout.rewards).narrow(1, 0, reward_parts(networks.architecture))),
          old_log_probabilities_(on_device(rollout.log_probabilities).squeeze(1)),
          old_values_(torch::zeros_like(rewards_)) {}

    /// Adds the gradients of the losses to the networks', and returns the critic's loss.
    double add_gradients(bool first_pass, bool of_actor) {
        const Tensor returns = n_step_returns();
        double critic_loss = 0;
        in_chunks(0, steps_, [&](std::int64_t first, std::int64_t count) {
            const auto part = [&](const Tensor& all) { return all.narrow(0, first, count); };
            const ActionRecords actions = actions_.subspan(first, count);
            const ForwardPass pass = of_actor ? networks_->forward(actions) : networks_->encode(actions);
            const Tensor values = networks_->critic(pass.embeddings, part(bests_), pass.statistics);
            const Tensor old_values = part(old_values_);
            if (first_pass) old_values.copy_(values.detach());
            const Tensor clipped_values = old_values + (values - old_values).clamp(-clip_range, clip_range);
            const auto error = [&](const Tensor& guess) { return (guess - part(returns)).square().sum(1); };
            Tensor loss = torch::maximum(error(values), error(clipped_values)).sum() / steps_;
            critic_loss += loss.item<double>();
            if (of_actor) {
                const Tensor advantage = (part(returns) - values.detach()).sum(1);
                const Tensor ratio = (pass.action_log_probabilities - part(old_log_probabilities_)).exp();
                const Tensor clipped_ratio = ratio.clamp(1 - clip_range, 1 + clip_range);
                loss = loss - torch::minimum(ratio * advantage, clipped_ratio * advantage).sum() / steps_;
            }
            loss.backward();
        });
        return critic_loss;
    }

private:
    [[nodiscard]] Tensor on_device(const Matrix& matrix) const {
        return tensor_of(matrix).to(networks_->device);
    }

    /// Calls `work(first, count)` for pieces of the range, which on a CPU are small enough for its cache.
    template <class Work>
    void in_chunks(std::int64_t begin, std::int64_t end, const Work& work) const {
        const std::int64_t size = networks_->device.is_cpu() ? 64 : 512;
        for (std::int64_t first = begin; first < end; first += size) work(first, std::min(size, end - first));
    }

    /// Each step's discounted rewards to the segment's end, and from there the critic's estimate.
    [[nodiscard]] Tensor n_step_returns() const {
        const torch::NoGradGuard no_gradients;
        Tensor all = torch::cat({rewards_, torch::zeros_like(rewards_.narrow(0, 0, episodes_))});
        in_chunks(steps_, steps_ + episodes_, [&](std::int64_t first, std::int64_t count) {
            const ForwardPass last = networks_->encode(actions_.subspan(first, count));
            const Tensor values =
                networks_->critic(last.embeddings, bests_.narrow(0, first, count), last.statistics);
            all.narrow(0, first, count).copy_(values);
        });
        for (std::int64_t first = steps_ - episodes_; first >= 0; first -= episodes_) {
            all.narrow(0, first, episodes_).add_(all.narrow(0, first + episodes_, episodes_), discount);
        }
        return all;
    }

    const ActorCritic* networks_;
    ActionRecords actions_;
    std::int64_t steps_;  // of all episodes together
    std::int64_t episodes_;
    Tensor bests_;
    Tensor rewards_;
    Tensor old_log_probabilities_;
    Tensor old_values_;
};

class Ppo final : public Trainer {
public:
    Ppo(const TrainingPlan& plan, ActorCritic& networks, const TrainingOptions& options)
        : plan_(&plan),
          networks_(&networks),
          stop_(options.stop),
          team_(options.threads),
          segments_((plan.ppo.episode_steps + plan.ppo.segment_steps - 1) / plan.ppo.segment_steps) {}

    [[nodiscard]] std::int64_t updates() const override {
        return std::int64_t{plan_->ppo.epochs} * plan_->ppo.batches * segments_;
    }

    double update(std::int64_t number) override {
        const std::int64_t batch = number / segments_;
        const std::int64_t epoch = batch / plan_->ppo.batches;
        if (episodes_.empty() || number % segments_ == 0) begin_batch(number, batch, epoch);
        const RolloutSettings segment{plan_->ppo.segment_steps, plan_->max_moves, mean_reward_};
        const Rollout rollout = roll_out(episodes_, network(), segment, team_);
        const Matrix& rewards = rollout.rewards;
        for (int row = 0; row < rewards.rows(); ++row) reward_so_far_ += rewards[row][main_reward];
        steps_so_far_ += rewards.rows();

        const bool trains_actor = batch >= plan_->ppo.critic_batches;
        const double decay = std::pow(decay_per_epoch, epoch);
        SegmentLoss loss(*networks_, rollout);
        double critic_loss = 0;
        for (int pass = 0; pass < passes; ++pass) {
            critic_loss += loss.add_gradients(pass == 0, trains_actor) / passes;
            if (trains_actor) networks_->actor_optimiser.step(plan_->rate * decay, largest_gradient);
            networks_->critic_optimiser.step(plan_->ppo.critic_rate * decay, largest_gradient);
        }
        return critic_loss;
    }

private:
    [[nodiscard]] Network network() { return {networks_->weights(), episodes_.front().graph->size()}; }

    void begin_batch(std::int64_t update, std::int64_t batch, std::int64_t epoch) {
        if (steps_so_far_ > 0)
            mean_reward_ = static_cast<float>(reward_so_far_ / static_cast<double>(steps_so_far_));
        reward_so_far_ = 0;
        steps_so_far_ = 0;

        Random random(Hash().add(plan_->seed, update).value());
        const int size = plan_->sizes[batch % std::ssize(plan_->sizes)];
        episodes_.clear();
        while (std::ssize(episodes_) < plan_->batch)
            episodes_.push_back(uniform_episode(plan_->start.architecture, size, random.bits()));
        const double steps_per_epoch = plan_->ppo.curriculum.value_or(std::max(1, size / 25));
        const auto steps = static_cast<int>(steps_per_epoch * static_cast<double>(epoch));
        warm_up(episodes_, network(), {steps, plan_->max_moves}, team_, *stop_);
        if (*stop_) throw Interrupted();
    }

    const TrainingPlan* plan_;
    ActorCritic* networks_;
    const std::atomic<bool>* stop_;
    Team team_;
    int segments_;  // per batch
    std::vector<Episode> episodes_;
    float mean_reward_ = 0;  // per step in the last batch, which a resumed training does not know
    double reward_so_far_ = 0;
    std::int64_t steps_so_far_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> ppo_trainer(const TrainingPlan& plan, ActorCritic& networks,
                                     const TrainingOptions& options) {
    return std::make_unique<Ppo>(plan, networks, options);
}

}  // namespace skd::neuopt
