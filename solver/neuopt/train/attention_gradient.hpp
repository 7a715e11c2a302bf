#pragma once

#include "solver/neuopt/network/attention.hpp"

namespace skd::neuopt {

/// Laid out as in AttentionInputs.
struct AttentionGradient {
    Rows<float> projected;   // is written
    Rows<float> positional;  // is added to
    Mixer<float> mixer;      // is added to
};

/// Carries the gradient of attend()'s output back to its inputs. It works out the weights again, which is
/// faster than keeping them.
void attend_backward(const AttentionInputs& inputs, Rows<const float> of_attended,
                     AttentionGradient& gradient);

}  // namespace skd::neuopt
