#pragma once

#include "solver/pareto/point.hpp"

namespace skd {

/// The area that the points dominate, up to `corner`. Points beyond it add nothing.
[[nodiscard]] double hypervolume(Front points, Point corner);

}  // namespace skd
