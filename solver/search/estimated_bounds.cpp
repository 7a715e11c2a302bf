#include "solver/search/estimated_bounds.hpp"

#include "solver/search/savings.hpp"

namespace skd {

Bounds estimated_bounds(const Instance& instance) {
    constexpr int neighbour_count = 30;
    // Savings routes are longer than the best ones by about this much.
    constexpr double best_to_constructed = 0.8;

    Neighbours neighbours(instance, neighbour_count);
    const auto constructed = [&](Waiting rule) {
        return in_units(savings_solution(instance, neighbours, rule).objectives(), instance.conventions());
    };
    const Point cheap = constructed(Waiting::allowed);
    const Point prompt = constructed(Waiting::forbidden);
    const double least_cost = std::min(cheap.cost, prompt.cost);
    return bounds_around({{best_to_constructed * least_cost, cheap.waiting}, {prompt.cost, 0}});
}

}  // namespace skd
