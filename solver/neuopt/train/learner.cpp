#include "solver/neuopt/train/learner.hpp"

#include "solver/neuopt/network/positions.hpp"

namespace skd::neuopt {
namespace {

using Choice = TurnRecord::Choice;

/// A turn that has ended repeats its last choice, which then counts for nothing.
const Choice& choice_of(const TurnRecord& turn, std::size_t index) {
    return turn.choices[std::min(index, turn.choices.size() - 1)];
}

/// Nothing if the matrices are empty.
template <class Part>
Tensor stacked(Turns turns, torch::Device device, const Part& part) {
    const Matrix& first = part(turns.front());
    if (first.empty()) return {};
    const Tensor stack = torch::empty({std::ssize(turns), first.rows(), first.columns()});
    auto* next = stack.data_ptr<float>();
    for (const TurnRecord& turn : turns) {
        for (int row = 0; row < first.rows(); ++row)
            next = std::copy_n(part(turn)[row], first.columns(), next);
    }
    return stack.to(device);
}

template <class Number>
Tensor by_turn(Turns turns, torch::Device device, const Number& number) {
    std::vector<std::int64_t> values;
    for (const TurnRecord& turn : turns) values.push_back(number(turn));
    return torch::tensor(values).to(device);
}

/// To be added to logits. It is finite, so that a target of 0 cancels it.
Tensor bars_of(Turns turns, std::size_t index, torch::Device device) {
    const Tensor bars = torch::empty({std::ssize(turns), std::ssize(turns.front().choices.front().allowed)});
    auto* next = bars.data_ptr<float>();
    for (const TurnRecord& turn : turns) {
        for (const bool allowed : choice_of(turn, index).allowed) *next++ = allowed ? 0 : -1e9F;
    }
    return bars.to(device);
}

}  // namespace

Learner::Learner(const Weights& start, std::uint64_t seed, torch::Device device)
    : architecture_(start.architecture),
      device_(device),
      actor_parameters_(start.matrices, seed, device),
      critic_parameters_({}, seed, device),
      actor_(architecture_, actor_parameters_.supplier()),
      critic_(architecture_, critic_parameters_.supplier()),
      actor_training_(actor_parameters_),
      critic_training_(critic_parameters_) {}

Weights Learner::weights() const {
    Weights weights{architecture_};
    for (const auto& [name, tensor] : actor_parameters_.by_name()) weights.matrices[name] = matrix_of(tensor);
    return weights;
}

Replay Learner::encode(Turns turns) const {
    const auto stack = [&](Matrix Scene<Matrix>::* part) {
        return stacked(turns, device_, [&](const auto& turn) -> const auto& { return turn.scene.*part; });
    };
    using Recorded = Scene<Matrix>;
    const Scene<Tensor> scene{stack(&Recorded::stops), stack(&Recorded::closeness),
                              stack(&Recorded::statistics)};
    const Matrix positions = cyclic_positions(turns.front().scene.stops.rows(), architecture_.width);
    return {actor_.encoder(scene, actor_.encoder.positional_scores(tensor_of(positions).to(device_))),
            scene.statistics};
}

Replay Learner::replay(Turns turns) const {
    Replay replay = encode(turns);
    auto notes = actor_.decoder.begin(replay.encoded, replay.statistics);
    const Tensor lengths = by_turn(turns, device_, [](const auto& turn) { return std::ssize(turn.choices); });
    const auto longest = lengths.max().item<std::int64_t>();
    std::vector<Tensor> all;
    std::vector<Tensor> chosen;
    for (std::int64_t index = 0; index < longest; ++index) {
        const auto places = [&](Place Choice::* which) {
            return by_turn(turns, device_, [&](const auto& turn) { return choice_of(turn, index).*which; });
        };
        if (index > 0) actor_.decoder.follow(notes, chosen.back(), places(&Choice::source));
        const Tensor candidates = stacked(turns, device_, [&](const auto& turn) -> const auto& {
            return choice_of(turn, index).candidates;
        });
        const Tensor logits = actor_.decoder.next_logits(notes, candidates).squeeze(2);
        all.push_back((logits + bars_of(turns, index, device_)).log_softmax(1) *
                      (lengths > index).unsqueeze(1));
        chosen.push_back(places(&Choice::chosen));
    }
    replay.log_probabilities = torch::stack(all, 1);
    replay.of_actions = replay.log_probabilities.gather(2, torch::stack(chosen, 1).unsqueeze(2)).sum({1, 2});
    return replay;
}

}  // namespace skd::neuopt
