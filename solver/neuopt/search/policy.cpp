#include "solver/neuopt/search/policy.hpp"

#include <algorithm>

#include "solver/support/errors.hpp"
#include "solver/support/portable_math.hpp"

namespace skd::neuopt {
namespace {

Place draw_place(const Scores& chances, Random& random) {
    double left = random.unit();
    Place drawn = 0;
    for (Place place = 0; place < std::ssize(chances) && left >= 0; ++place) {
        if (chances[place] == 0) continue;
        drawn = place;
        left -= chances[place];
    }
    return drawn;
}

}  // namespace

Scores probabilities(Scores logits, const Turn& turn, float sharpness) {
    for (Place place = 0; place < std::ssize(logits); ++place) {
        logits[place] = turn.allows(place) ? sharpness * logits[place] : never;
    }
    const float top = *std::max_element(logits.begin(), logits.end());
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

Action draw_action(Policy& policy, const Walk& walk, int choices, Random& random, float sharpness) {
    Turn turn(walk, choices);
    while (turn.choices_left() > 0) {
        const Scores chances = probabilities(policy.logits(turn), turn, sharpness);
        const Place choice = draw_place(chances, random);
        policy.notice(choice, chances[choice]);
        turn.choose(choice);
    }
    return *turn.action();
}

}  // namespace skd::neuopt
