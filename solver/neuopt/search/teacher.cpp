#include "solver/neuopt/search/teacher.hpp"

#include "solver/support/portable_math.hpp"

namespace skd::neuopt {
namespace {

/// An action this far below the best logit is left out.
constexpr float logit_range = 10;

/// log(exp(a) + exp(b))
float logit_sum(float a, float b) {
    const auto [low, high] = std::minmax(a, b);
    if (low < high - 2 * logit_range) return high;
    return high + static_cast<float>(portable::log(1 + portable::exp(low - high)));
}

}  // namespace

Scores Teacher::logits(const Turn& turn) {
    const Appraiser appraiser(turn.walk(), settings_.prices);
    Scores logits(turn.walk().cycle().size(), never);
    float floor = never;
    for (Place place = 0; place < std::ssize(logits); ++place) {
        if (!turn.allows(place)) continue;
        appraiser.explore(turn.after(place), turn.choices_left_after(place), [&](const Action& action) {
            const float worth = appraiser.worth(action, floor);
            if (worth < floor) return;
            floor = std::max(floor, worth - logit_range * settings_.temperature);
            logits[place] = logit_sum(logits[place], worth / settings_.temperature);
        });
    }
    return logits;
}

}  // namespace skd::neuopt
