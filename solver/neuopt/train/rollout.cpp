#include "solver/neuopt/train/rollout.hpp"

#include <cmath>

#include "solver/neuopt/search/uniform_set.hpp"
#include "solver/neuopt/train/critic.hpp"

namespace skd::neuopt {
namespace {

void record_step(Episode& episode, const Network& network, const RolloutSettings& settings, Rollout& rollout,
                 int row) {
    LearnedPolicy policy(network);
    const Improvement improvement = episode.step(policy, settings.max_moves);
    rollout.actions[row] = policy.take_record();
    float& log_probability = rollout.log_probabilities[row][0];
    for (const auto& move : rollout.actions[row].moves) log_probability += std::log(move.probability);

    constexpr float shaping = 0.05F;
    float* const rewards = rollout.rewards[row];
    rewards[main_reward] = episode.graph->in_unit_square(improvement.feasible);
    rewards[regulation_reward] = -shaping * settings.mean_reward * episode.state.history().entropy_penalty();
    rewards[bonus_reward] = shaping * episode.graph->in_unit_square(improvement.epsilon_feasible);
}

}  // namespace

Episode uniform_episode(const Architecture& architecture, int size, std::uint64_t seed) {
    const Problem problem = architecture.problem;
    const double mean_vehicles = size * (1 + largest_uniform_demand) / 2.0 / default_capacity(size);
    const int copies = problem == Problem::tsp ? 0 : depot_copies(architecture.depots, size, mean_vehicles);
    for (Random random(seed);;) {
        // Far from the seeds of the test and validation sets.
        const auto instance_seed = static_cast<std::uint32_t>(random.bits() | (1U << 31U));
        const auto graph = std::make_shared<Graph>(uniform_instance(problem, size, instance_seed), copies);
        if (initial_cycle(*graph, random).feasible())
            return {graph, State(initial_cycle(*graph, random)), random};
    }
}

Rollout roll_out(std::vector<Episode>& episodes, const Network& network, const RolloutSettings& settings,
                 Team& team) {
    const auto batch = static_cast<int>(episodes.size());
    const int steps = settings.steps * batch;
    const int states = steps + batch;
    Rollout rollout{std::vector<ActionRecord>(states), {states, 2}, {steps, all_reward_parts}, {steps, 1}};
    team.run(batch, [&](int index, int /*member*/) {
        const State& state = episodes[index].state;
        for (int row = index; row < states; row += batch) {
            rollout.bests[row][0] = state.graph().in_unit_square(state.best().cost());
            rollout.bests[row][1] = state.graph().in_unit_square(state.best_epsilon_feasible());
            if (row < steps) record_step(episodes[index], network, settings, rollout, row);
        }
        rollout.actions[steps + index].observe({state, settings.max_moves}, network.architecture);
    });
    return rollout;
}

void warm_up(std::vector<Episode>& episodes, const Network& network, const RolloutSettings& settings,
             Team& team, const std::atomic<bool>& stop) {
    team.run(static_cast<int>(episodes.size()), [&](int index, int /*member*/) {
        Episode& episode = episodes[index];
        LearnedPolicy policy(network);
        for (int step = 0; step < settings.steps && !stop; ++step) episode.step(policy, settings.max_moves);
        episode.state = State(episode.state.best());
    });
}

}  // namespace skd::neuopt
