#include "solver/neuopt/train/actor_critic.hpp"

namespace skd::neuopt {
namespace {

using Move = ActionRecord::Move;

/// An action that has ended repeats its last move, which then counts for nothing.
const Move& move_of(const ActionRecord& action, std::size_t index) {
    return action.moves[std::min(index, action.moves.size() - 1)];
}

/// The matrices that `part` gives of the records, as one tensor. It is undefined if they are empty.
template <class Part>
Tensor stacked(ActionRecords actions, torch::Device device, const Part& part) {
    const Matrix& first = part(actions.front());
    if (first.empty()) return {};
    const Tensor stack = torch::empty({std::ssize(actions), first.rows(), first.columns()});
    auto* next = stack.data_ptr<float>();
    for (const ActionRecord& action : actions) {
        const Matrix& matrix = part(action);
        for (int row = 0; row < first.rows(); ++row) next = std::copy_n(matrix[row], first.columns(), next);
    }
    return stack.to(device);
}

/// The whole numbers that `number` gives of the records.
template <class Number>
Tensor listed(ActionRecords actions, torch::Device device, const Number& number) {
    std::vector<std::int64_t> values;
    for (const ActionRecord& action : actions) values.push_back(number(action));
    return torch::tensor(values).to(device);
}

/// What is added to the logits of a move to bar some. It is finite, so that a target of 0 cancels it.
Tensor mask_of(ActionRecords actions, std::size_t index, torch::Device device) {
    const Tensor mask = torch::empty({std::ssize(actions), actions.front().observation.vertices.rows()});
    auto* next = mask.data_ptr<float>();
    for (const ActionRecord& action : actions) {
        for (const bool allowed : move_of(action, index).allowed) *next++ = allowed ? 0 : -1e9F;
    }
    return mask.to(device);
}

}  // namespace

ActorCritic::ActorCritic(const Weights& start, std::uint64_t seed, torch::Device where)
    : architecture(start.architecture),
      device(where),
      actor_parameters(start.matrices, seed, where),
      critic_parameters({}, seed, where) {}

Weights ActorCritic::weights() const {
    Weights weights{architecture};
    for (const auto& [name, tensor] : actor_parameters.by_name()) weights.matrices[name] = matrix_of(tensor);
    return weights;
}

ForwardPass ActorCritic::encode(ActionRecords actions) const {
    using Seen = Observation<Matrix>;
    const auto stack = [&](Matrix Seen::* part) {
        return stacked(actions, device,
                       [&](const auto& action) -> auto& { return action.observation.*part; });
    };
    const Observation<Tensor> seen{stack(&Seen::vertices), stack(&Seen::closeness), stack(&Seen::statistics)};
    const int vertices = actions.front().observation.vertices.rows();
    const Tensor encoding = tensor_of(positional_encoding(vertices, architecture.width)).to(device);
    return {actor.encoder(seen, actor.encoder.positional_scores(encoding)), seen.statistics};
}

ForwardPass ActorCritic::forward(ActionRecords actions) const {
    ForwardPass pass = encode(actions);
    auto memory = actor.decoder.begin(pass.embeddings, pass.statistics);
    const Tensor lengths = listed(actions, device, [](const auto& one) { return std::ssize(one.moves); });
    const auto longest = lengths.max().item<std::int64_t>();
    std::vector<Tensor> by_move;
    std::vector<Tensor> chosen;
    for (std::int64_t index = 0; index < longest; ++index) {
        const auto positions = [&](Position Move::* which) {
            return listed(actions, device, [&](const auto& one) { return move_of(one, index).*which; });
        };
        const auto candidates = [&](const auto& one) -> auto& { return move_of(one, index).candidates; };
        if (index > 0) actor.decoder.follow(memory, chosen.back(), positions(&Move::source));
        const Tensor logits = actor.decoder.next_logits(memory, stacked(actions, device, candidates));
        const Tensor unfinished = (lengths > index).unsqueeze(1);
        by_move.push_back((logits.squeeze(2) + mask_of(actions, index, device)).log_softmax(1) * unfinished);
        chosen.push_back(positions(&Move::chosen));
    }
    pass.move_log_probabilities = torch::stack(by_move, 1);
    const Tensor of_chosen = pass.move_log_probabilities.gather(2, torch::stack(chosen, 1).unsqueeze(2));
    pass.action_log_probabilities = of_chosen.sum({1, 2});
    return pass;
}

}  // namespace skd::neuopt
