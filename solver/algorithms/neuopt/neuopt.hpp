#pragma once

#include "solver/algorithms/algorithm.hpp"

namespace skd::neuopt {

/// The name of its input, which is the Weights of a network to use in place of the built-in one.
inline constexpr std::string_view weights_input = "weights";

/// NeuOpt (Ma, Cao and Chee, 2023): a policy chooses k-opt moves. For the TSP and the CVRP, by distance.
[[nodiscard]] AlgorithmEntry entry();

}  // namespace skd::neuopt
