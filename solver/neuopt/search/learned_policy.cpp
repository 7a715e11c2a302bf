#include "solver/neuopt/search/learned_policy.hpp"

#include "solver/neuopt/network/positions.hpp"

namespace skd::neuopt {

Network::Network(const Weights& weights, int stops)
    : architecture(weights.architecture),
      actor(architecture, {[&](const std::string& name, Shape) { return weights.matrices.at(name); }}),
      positional_scores(actor.encoder.positional_scores(cyclic_positions(stops, architecture.width))) {}

void TurnRecord::observe(const Turn& turn, const Architecture& architecture) {
    const int stops = turn.walk().cycle().size();
    Choice choice{describe_candidates(turn, architecture), std::vector<bool>(stops)};
    for (Place place = 0; place < stops; ++place) choice.allowed[place] = turn.allows(place);
    if (turn.action()) {
        choice.source = turn.action()->source() % stops;
    } else {
        scene = describe_scene(turn.walk(), choice.candidates, architecture);
        choices.clear();
    }
    choices.push_back(std::move(choice));
}

void TurnRecord::notice(Place choice, float probability) {
    choices.back().chosen = choice;
    choices.back().probability = probability;
}

Scores LearnedPolicy::logits(const Turn& turn) {
    record_.observe(turn, network_->architecture);
    const auto& [encoder, decoder] = network_->actor;
    const auto& choices = record_.choices;
    if (turn.action()) {
        decoder.follow(notes_, choices[choices.size() - 2].chosen, choices.back().source);
    } else {
        notes_ = decoder.begin(encoder(record_.scene, network_->positional_scores), record_.scene.statistics);
    }
    const Matrix column = decoder.next_logits(notes_, choices.back().candidates);
    Scores logits(column.rows());
    for (Place place = 0; place < column.rows(); ++place) logits[place] = column[place][0];
    return logits;
}

}  // namespace skd::neuopt
