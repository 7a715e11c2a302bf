#pragma once

#include "solver/algorithms/algorithm.hpp"

namespace skd::neuopt {

/// The name of its input, which is the Weights of a network to use in place of the built-in one.
inline constexpr std::string_view weights_input = "weights";

/// The values of its parameter `policy`.
inline const std::vector<std::string_view> policy_names{"learned", "teacher", "random"};

/// How many episodes a run with these values has. Each takes one step per iteration.
[[nodiscard]] int episode_count(const ParameterValues& values);

/// NeuOpt (Ma, Cao and Chee, 2023), in which a policy draws k-opt actions. It minimises the distance of a
/// symmetric TSP or CVRP of up to 1,000 customers, and refuses any other instance.
[[nodiscard]] AlgorithmEntry entry();

}  // namespace skd::neuopt
