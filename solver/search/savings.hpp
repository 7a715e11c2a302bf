#pragma once

#include "solver/model/solution.hpp"
#include "solver/search/neighbours.hpp"

namespace skd {

enum class Waiting : std::uint8_t { allowed, forbidden };

/// Clarke and Wright's construction over the arcs to near neighbours. It draws no random number.
[[nodiscard]] Solution savings_solution(const Instance& instance, Neighbours& neighbours,
                                        Waiting waiting_rule);

}  // namespace skd
