#include "solver/neuopt/train/actor_critic.hpp"

#include <torch/autograd.h>

#include "solver/neuopt/network/weights_file.hpp"
#include "solver/neuopt/train/rollout.hpp"

// LibTorch has a CHECK of its own.
#undef CHECK
#define DOCTEST_CONFIG_NO_SHORT_MACRO_NAMES
#include <doctest/doctest.h>

namespace skd::neuopt {
namespace {

double largest_difference(const Tensor& a, const Tensor& b) { return (a - b).abs().max().item<double>(); }

}  // namespace

DOCTEST_TEST_CASE("the paper's critics have its parameter counts") {
    for (const auto& [problem, expected] : {std::pair{Problem::tsp, 140'033}, {Problem::cvrp, 191'107}}) {
        std::int64_t count = 0;
        const ActorCritic networks({{problem}}, 1, torch::kCPU);
        for (const Tensor& tensor : networks.critic_parameters.all()) count += tensor.numel();
        DOCTEST_CHECK(count == expected);
    }
}

DOCTEST_TEST_CASE("the fused attention and its gradients are those that LibTorch works out from tables") {
    torch::manual_seed(1);
    for (const auto& [vertices, width, close] :
         {std::tuple{5, 16, false}, {37, 32, true}, {16, 128, false}}) {
        const auto some = [](torch::IntArrayRef shape) { return (torch::randn(shape) / 2).requires_grad_(); };
        const std::vector<Tensor> leaves{some({3, vertices, 3L * width}), some({4L * vertices, vertices}),
                                         some({close ? 9 : 8, 8}), some({1, 8}), some({8, 4})};
        const Tensor one_way = torch::rand({3, vertices, vertices});
        const Tensor closeness = close ? one_way + one_way.mT() : Tensor{};
        const Tensor fused = attend_fused(leaves[0], leaves[1], closeness, leaves[2], leaves[3], leaves[4]);
        const Tensor plain =
            attend_by_tables(leaves[0], leaves[1], closeness, leaves[2], leaves[3], leaves[4]);
        DOCTEST_CHECK(largest_difference(fused, plain) < 1e-5);
        const Tensor direction = torch::randn_like(plain);
        const auto ours = torch::autograd::grad({fused}, leaves, {direction});
        const auto theirs = torch::autograd::grad({plain}, leaves, {direction});
        for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
            DOCTEST_CHECK(largest_difference(ours[leaf], theirs[leaf]) <
                          1e-4 * theirs[leaf].abs().max().item<double>());
        }
    }
}

DOCTEST_TEST_CASE("an optimiser that was saved and loaded takes the same next step") {
    const auto step = [](Optimiser& optimiser, const Tensor& tensor, double target) {
        (tensor - target).square().sum().backward();
        optimiser.step(0.1, 100);
    };
    Parameters first({}, 1, torch::kCPU);
    Parameters second({}, 2, torch::kCPU);
    const Tensor kept = first.supplier()("x", {2, 3, 1});
    const Tensor loaded = second.supplier()("x", {2, 3, 1});
    Optimiser going_on(first);
    Optimiser resumed(second);
    step(going_on, kept, 5);
    torch::serialize::OutputArchive output;
    going_on.save(output, "net");
    std::stringstream bytes;
    output.save_to(bytes);
    torch::serialize::InputArchive input;
    input.load_from(bytes);
    resumed.load(input, "net");
    step(going_on, kept, -1);
    step(resumed, loaded, -1);
    DOCTEST_CHECK(kept.equal(loaded));
}

DOCTEST_TEST_CASE("rewards add up to what the episode has gained, and a warm-up restarts it from its best") {
    const Weights& weights = built_in_weights(Problem::cvrp);
    std::vector<Episode> episodes;
    const State& state = episodes.emplace_back(uniform_episode(weights.architecture, 20, 1)).state;
    const Network network(weights, state.cycle().size());
    const std::atomic<bool> stop = false;
    Team team(1);
    const Cost first = state.cycle().cost();
    warm_up(episodes, network, {3, 4}, team, stop);
    DOCTEST_CHECK((state.steps() == 0 && state.cycle().feasible() && state.cycle().cost() < first));

    const Cost warm = state.cycle().cost();
    const Rollout rollout =
        roll_out(episodes, network, {.steps = 240, .max_moves = 4, .mean_reward = 3}, team);
    const Tensor rewards = tensor_of(rollout.rewards);
    const auto sides = [&](Cost cost) { return state.graph().in_unit_square(warm - cost); };
    DOCTEST_CHECK(rewards.sum(0)[0].item<float>() == doctest::Approx(sides(state.best().cost())));
    DOCTEST_CHECK(rewards.sum(0)[2].item<float>() ==
                  doctest::Approx(0.05 * sides(state.best_epsilon_feasible())));
    DOCTEST_CHECK(sides(state.best_epsilon_feasible()) > 0);
    DOCTEST_CHECK(rewards[239][1].item<float>() ==
                  doctest::Approx(-0.15 * state.history().entropy_penalty()));
    DOCTEST_CHECK(rewards[0][1].item<float>() < -0.15);
}

DOCTEST_TEST_CASE("training gives each action the probability that the search drew it with") {
    for (const Architecture& architecture : std::vector<Architecture>{
             {Problem::tsp},
             {Problem::cvrp},
             {.problem = Problem::cvrp, .width = 32, .depots = DepotCopies::few, .distance_inputs = true},
             {.problem = Problem::cvrp, .width = 48, .gire = false, .gru = false, .streams = Streams::edges},
             {.problem = Problem::cvrp, .width = 16, .streams = Streams::moves}}) {
        Random random(1);
        Weights weights = random_weights(architecture, random);
        // Sharper than new weights, whose choices are all but uniform.
        for (auto& [name, matrix] : weights.matrices) matrix = MatrixOps::scaled(matrix, 1.5F);
        std::vector<Episode> episodes;
        while (episodes.size() < 2) episodes.push_back(uniform_episode(architecture, 19, random.bits()));
        Team team(1);
        const Rollout rollout =
            roll_out(episodes, {weights, episodes[0].state.cycle().size()}, {30, 4}, team);
        const ForwardPass pass =
            ActorCritic(weights, 1, torch::kCPU).forward(ActionRecords(rollout.actions).first(60));
        DOCTEST_CHECK(largest_difference(pass.action_log_probabilities,
                                         tensor_of(rollout.log_probabilities).squeeze(1)) < 1e-3);
        DOCTEST_CHECK(pass.action_log_probabilities.std().item<double>() > 0.5);
    }
}

}  // namespace skd::neuopt
