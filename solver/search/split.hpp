#pragma once

#include "solver/model/solution.hpp"
#include "solver/pareto/preference.hpp"

namespace skd {

/// The feasible routes, cut from the giant tour, with the least weighted sum (Prins's Split).
[[nodiscard]] std::vector<Tour> split(const Instance& instance, const Tour& giant_tour, Weights weights);

}  // namespace skd
