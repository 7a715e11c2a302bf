#include "solver/search/tour/variation.hpp"

namespace skd {
namespace {

Tour routes_in_random_order(const Solution& solution, Random& random) {
    std::vector<SharedRoute> routes = solution.routes();
    random.shuffle(routes);
    return Solution(std::move(routes)).giant_tour();
}

}  // namespace

Tour pmx(const Tour& base, const Tour& donor, int begin, int end) {
    Tour child = base;
    std::vector<int> index_of(base.size() + 1);
    for (int index = 0; index < std::ssize(child); ++index) index_of[child[index]] = index;
    // Swapping each of the donor's customers to its index has the same result as the textbook's mapping.
    for (int index = begin; index < end; ++index) {
        const int other = index_of[donor[index]];
        std::swap(child[index], child[other]);
        index_of[child[other]] = other;
    }
    return child;
}

Tour pmx(const Solution& first, const Solution& second, Random& random) {
    Tour base = routes_in_random_order(first, random);
    Tour donor = routes_in_random_order(second, random);
    if (random.chance(0.5)) base.swap(donor);
    const int one_cut = random.below(std::ssize(base));
    const int other_cut = random.below(std::ssize(base));
    const auto [begin, last] = std::minmax(one_cut, other_cut);
    return pmx(base, donor, begin, last + 1);
}

void swap_mutation(Tour& giant_tour, Random& random) {
    if (giant_tour.size() < 2) return;
    const int one = random.below(std::ssize(giant_tour));
    const int step = 1 + random.below(std::ssize(giant_tour) - 1);
    std::swap(giant_tour[one], giant_tour[(one + step) % giant_tour.size()]);
}

}  // namespace skd
