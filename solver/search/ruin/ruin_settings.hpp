#pragma once

#include "solver/support/cpu.hpp"

namespace skd {

/// The shape of one ruin-and-recreate move. The parameter table describes each member.
struct RuinSettings {
    int removed = 0;
    int string_length = 0;
    double split_rate = 0;
    double timely_rate = 0;
    double rewire_rate = 0;
    double opening_rate = 0;
    double blink_rate = 0;
    double discount_rate = 0;
    VectorCode vector_code{};
};

}  // namespace skd
