#include "solver/neuopt/search/policy.hpp"

#include "solver/support/errors.hpp"
#include "solver/support/portable_math.hpp"

namespace skd::neuopt {
namespace {

Position sample_move(const Scores& probabilities, Random& random) {
    double left = random.unit();
    Position drawn = 0;
    for (Position move = 0; move < std::ssize(probabilities) && left >= 0; ++move) {
        if (probabilities[move] == 0) continue;
        drawn = move;
        left -= probabilities[move];
    }
    return drawn;
}

}  // namespace

Scores masked_softmax(Scores logits, const ActionBuilder& builder, float sharpness) {
    for (Position move = 0; move < std::ssize(logits); ++move) {
        logits[move] = builder.allows(move) ? sharpness * logits[move] : minus_infinity;
    }
    const float top = *std::ranges::max_element(logits);
    constexpr float negligible = -16;
    float total = 0;
    for (float& value : logits) {
        value = value - top < negligible ? 0 : static_cast<float>(portable::exp(value - top));
        total += value;
    }
    if (!std::isfinite(total)) fail(Fault::bad_input, "the network's weights make its scores overflow");
    for (float& value : logits) value /= total;
    return logits;
}

Action sample_action(Policy& policy, const State& state, int max_moves, Random& random, float sharpness) {
    ActionBuilder builder(state, max_moves);
    while (builder.moves_left() > 0) {
        const Scores probabilities = masked_softmax(policy.logits(builder), builder, sharpness);
        const Position move = sample_move(probabilities, random);
        policy.on_move(move, probabilities[move]);
        builder.add(move);
    }
    return *builder.action();
}

}  // namespace skd::neuopt
