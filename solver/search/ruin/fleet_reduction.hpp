#pragma once

#include "solver/model/deadline.hpp"
#include "solver/search/ruin/workbench.hpp"

namespace skd {

/// Closes a short route and, for up to `moves` moves, makes room for its customers in the routes around it.
[[nodiscard]] std::optional<Solution> with_a_route_less(const Instance& instance, const Solution& solution,
                                                        int moves, Workbench& bench, Random& random,
                                                        const Deadline& deadline);

}  // namespace skd
