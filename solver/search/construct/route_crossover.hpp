#pragma once

#include "solver/search/finds.hpp"

namespace skd {

/// Two solutions differ in parts: sets of routes that serve the same customers in both. Objectives add up
/// over routes, so a child may take each part from either parent. Offers the non-dominated children to
/// `finds`.
void cross_routes(const Instance& instance, const Solution& mother, const Solution& father, Finds& finds);

}  // namespace skd
