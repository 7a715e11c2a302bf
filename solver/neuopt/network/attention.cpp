#include "solver/neuopt/network/attention.hpp"

#include <algorithm>

namespace skd::neuopt {

Mixer<float> mixer_of(Rows<const float> first, int rows, const float* bias, Rows<const float> second) {
    Mixer<float> mixer;
    for (int input = 0; input < rows; ++input)
        std::copy_n(first[input], mixer_width, mixer.first[input].begin());
    std::copy_n(bias, mixer_width, mixer.bias.begin());
    for (int unit = 0; unit < mixer_width; ++unit)
        std::copy_n(second[unit], heads, mixer.second[unit].begin());
    return mixer;
}

void attend(const AttentionInputs& inputs, Rows<float> attended) {
    on_widest_floats([&]<class F>() { attend_in<F>(inputs, attended); });
}

}  // namespace skd::neuopt
