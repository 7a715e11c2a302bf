#include "solver/search/estimated_bounds.hpp"

#include "solver/search/savings.hpp"

namespace skd {

Bounds estimated_bounds(const Instance& instance) {
    // Savings routes are longer than the best ones by about this much.
    constexpr double best_to_constructed = 0.8;

    const Savings savings(instance);
    const auto constructed = [&](Savings::Waiting rule) {
        return in_units(savings.solution(rule).objectives(), instance.conventions());
    };
    const Point cheap = constructed(Savings::Waiting::allowed);
    const Point prompt = constructed(Savings::Waiting::forbidden);
    const double least_cost = std::min(cheap.cost, prompt.cost);
    return bounds_around({{best_to_constructed * least_cost, cheap.waiting}, {prompt.cost, 0}});
}

}  // namespace skd
