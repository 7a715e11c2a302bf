#pragma once

#include "solver/search/ruin/linked_routes.hpp"
#include "solver/search/ruin/near_lists.hpp"
#include "solver/search/ruin/ruin_settings.hpp"
#include "solver/support/random.hpp"

namespace skd {

/// The ruin of Christiaens and Vanden Berghe (2020): takes strings of customers near `seed` out of a few
/// routes, and appends them to `removed`.
void remove_strings(LinkedRoutes& rings, Slot seed, const NearLists& near, const RuinSettings& settings,
                    std::vector<Slot>& removed, Random& random);

}  // namespace skd
