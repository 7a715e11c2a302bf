#include "solver/search/estimated_bounds.hpp"

#include "solver/search/savings.hpp"

namespace skd {

Bounds estimated_bounds(const Instance& instance) {
    const Savings savings(instance);
    const auto constructed = [&](Savings::Waiting rule) {
        return in_units(savings.solution(rule).objectives(), instance.conventions());
    };
    const Point cheap = constructed(Savings::Waiting::allowed);
    const Point prompt = constructed(Savings::Waiting::forbidden);

    // The factors are typical ratios of a good front's ends to these constructions, which wait and drive
    // more.
    const Point ideal{0.75 * std::min(cheap.cost, prompt.cost), 0};
    const Point nadir{std::max(0.95 * cheap.cost, 0.8 * prompt.cost), 0.4 * cheap.waiting};
    return bounds_between(ideal, nadir);
}

}  // namespace skd
