#pragma once

#include <vector>

#include "generator/vrptw.hpp"

namespace skd {

inline constexpr int instances_per_class = 8;

/// The recipes of the 96 tuning instances of the thesis's section 2.3.4, class by class, from RLW01 to MST08.
/// Each has a seed of its own, which follows from `seed`.
[[nodiscard]] std::vector<Recipe> tuning_set(int customers = 100, std::uint64_t seed = 1);

}  // namespace skd
