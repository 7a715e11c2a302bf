#pragma once

#include "solver/neuopt/search/appraiser.hpp"

namespace skd::neuopt {

struct TeacherSettings {
    float temperature = 0.05F;  // in spacings
    Prices prices;
};

/// A policy without a network: it draws an action with a chance proportional to exp(worth / temperature).
/// A choice's logit adds up those of all the actions that begin with it.
class Teacher final : public Policy {
public:
    explicit Teacher(const TeacherSettings& settings) : settings_(settings) {}

    [[nodiscard]] Scores logits(const Turn& turn) override;

private:
    TeacherSettings settings_;
};

}  // namespace skd::neuopt
