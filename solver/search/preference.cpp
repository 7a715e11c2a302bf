#include "solver/search/preference.hpp"

#include <algorithm>

namespace skd {

std::vector<int> nearest_spread_weights(double cost_share, int count, int wanted) {
    // The slack makes exact ties go to the lower index whichever way the share was rounded.
    const double target = (cost_share * (count - 1)) - 1e-9;
    int below = std::clamp(static_cast<int>(target), 0, count - 1);
    int above = below + 1;
    std::vector<int> nearest(std::min(wanted, count));
    for (int& index : nearest) {
        const bool below_is_nearer = above == count || (below >= 0 && target - below <= above - target);
        index = below_is_nearer ? below-- : above++;
    }
    return nearest;
}

}  // namespace skd
