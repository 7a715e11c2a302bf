#include "solver/search/crossover.hpp"

#include <algorithm>

namespace skd {

Tour pmx(const Tour& base, const Tour& donor, int begin, int end) {
    Tour child = base;
    std::vector<int> place(base.size() + 1);
    for (int index = 0; index < std::ssize(child); ++index) place[child[index]] = index;
    // Swapping each donated customer into place follows the same chains as the textbook's mapping.
    for (int index = begin; index < end; ++index) {
        const int other = place[donor[index]];
        std::swap(child[index], child[other]);
        place[child[other]] = other;
    }
    return child;
}

Tour pmx(const Tour& first, const Tour& second, Random& random) {
    const int one_cut = random.below(std::ssize(first));
    const int other_cut = random.below(std::ssize(first));
    const auto [begin, last] = std::minmax(one_cut, other_cut);
    return random.chance(0.5) ? pmx(first, second, begin, last + 1) : pmx(second, first, begin, last + 1);
}

}  // namespace skd
