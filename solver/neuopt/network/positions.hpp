#pragma once

#include "solver/neuopt/network/matrix.hpp"

namespace skd::neuopt {

/// The cyclic positional encoding: a row per place, in which the last is as close to the first as to any.
[[nodiscard]] Matrix cyclic_positions(int places, int width);

}  // namespace skd::neuopt
