#include "solver/neuopt/train/rollout.hpp"

#include <cmath>

namespace skd::neuopt {
namespace {

constexpr float shaping = 0.05F;

void play_step(Exercise& exercise, const Network& network, const RolloutSettings& settings, Rollout& rollout,
               int row) {
    Walk& walk = exercise.walk();
    LearnedPolicy policy(network);
    const Progress progress = walk.take(draw_action(policy, walk, settings.choices, exercise.random()));
    rollout.turns[row] = policy.take_record();
    for (const auto& choice : rollout.turns[row].choices) {
        rollout.log_probabilities[row][0] += std::log(choice.probability);
    }
    float* const rewards = rollout.rewards[row];
    rewards[0] = walk.problem().in_sides(progress.feasible);
    rewards[1] = -shaping * settings.mean_reward * walk.history().one_sidedness();
    rewards[2] = shaping * walk.problem().in_sides(progress.nearly_feasible);
}

}  // namespace

Rollout roll_out(std::vector<Exercise>& exercises, const Network& network, const RolloutSettings& settings,
                 Team& team) {
    const auto walks = static_cast<int>(exercises.size());
    const int moves = settings.steps * walks;
    Rollout rollout{std::vector<TurnRecord>(moves + walks), {moves + walks, 2}, {moves, 3}, {moves, 1}};
    team.run(walks, [&](int index, int /*member*/) {
        const Walk& walk = exercises[index].walk();
        for (int row = index; row < moves + walks; row += walks) {
            rollout.bests[row][0] = walk.problem().in_sides(walk.best().cost());
            rollout.bests[row][1] = walk.problem().in_sides(walk.best_nearly_feasible());
            if (row < moves) play_step(exercises[index], network, settings, rollout, row);
        }
        rollout.turns[moves + index].observe(Turn(walk, settings.choices), network.architecture);
    });
    return rollout;
}

void warm_up(std::vector<Exercise>& exercises, const Network& network, const RolloutSettings& settings,
             Team& team, const std::atomic<bool>& stop) {
    team.run(static_cast<int>(exercises.size()), [&](int index, int /*member*/) {
        Walk& walk = exercises[index].walk();
        LearnedPolicy policy(network);
        for (int step = 0; step < settings.steps && !stop; ++step) {
            walk.take(draw_action(policy, walk, settings.choices, exercises[index].random()));
        }
        walk = Walk(walk.best());
    });
}

}  // namespace skd::neuopt
