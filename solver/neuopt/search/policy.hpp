#pragma once

#include <limits>

#include "solver/neuopt/search/turn.hpp"

namespace skd::neuopt {

/// A number per place.
using Scores = std::vector<float>;
inline constexpr float never = -std::numeric_limits<float>::infinity();

/// Chooses moves. It is shown each choice of a turn in order, and may keep notes between them.
class Policy {
public:
    Policy() = default;
    Policy(const Policy&) = delete;
    Policy& operator=(const Policy&) = delete;
    virtual ~Policy() = default;

    /// Those of places that the turn does not allow are passed over.
    [[nodiscard]] virtual Scores logits(const Turn& turn) = 0;
    virtual void notice(Place /*choice*/, float /*probability*/) {}
};

/// Takes every allowed choice as often as any other.
class RandomPolicy final : public Policy {
public:
    [[nodiscard]] Scores logits(const Turn& turn) override { return Scores(turn.walk().cycle().size()); }
};

/// The softmax over the choices that the turn allows.
[[nodiscard]] Scores probabilities(Scores logits, const Turn& turn, float sharpness = 1);

/// An action of at most `choices` choices (K). `sharpness` multiplies the logits.
[[nodiscard]] Action draw_action(Policy& policy, const Walk& walk, int choices, Random& random,
                                 float sharpness = 1);

}  // namespace skd::neuopt
