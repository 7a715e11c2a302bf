#include "solver/neuopt/search/learned_policy.hpp"

namespace skd::neuopt {

Network::Network(const Weights& weights, int vertices)
    : architecture(weights.architecture),
      actor(architecture, {[&](const std::string& name, Shape) { return weights.matrices.at(name); }}),
      positional_scores(actor.encoder.positional_scores(positional_encoding(vertices, architecture.width))) {}

void ActionRecord::observe(const ActionBuilder& builder, const Architecture& architecture) {
    const int size = builder.state().cycle().size();
    Move move{candidate_features(builder, architecture), std::vector<bool>(size)};
    for (Position position = 0; position < size; ++position)
        move.allowed[position] = builder.allows(position);
    if (builder.action()) {
        move.source = builder.action()->source() % size;
    } else {
        observation = observation_of(builder.state(), move.candidates, architecture);
        moves.clear();
    }
    moves.push_back(std::move(move));
}

void ActionRecord::on_move(Position move, float probability) {
    moves.back().chosen = move;
    moves.back().probability = probability;
}

Scores LearnedPolicy::logits(const ActionBuilder& builder) {
    record_.observe(builder, network_->architecture);
    const auto& [encoder, decoder] = network_->actor;
    const auto& [observation, moves] = record_;
    if (builder.action()) {
        decoder.follow(memory_, moves[moves.size() - 2].chosen, moves.back().source);
    } else {
        memory_ = decoder.begin(encoder(observation, network_->positional_scores), observation.statistics);
    }
    const Matrix column = decoder.next_logits(memory_, moves.back().candidates);
    Scores logits(column.rows());
    for (Position move = 0; move < column.rows(); ++move) logits[move] = column[move][0];
    return logits;
}

}  // namespace skd::neuopt
