#include "solver/algorithms/anneal/front_shape.hpp"

#include "solver/model/solution.hpp"
#include "solver/pareto/scalar_cost.hpp"
#include "solver/support/portable_math.hpp"

namespace skd::anneal {

FrontShape::FrontShape(std::span<const Objectives> points) : points_(points) {
    const Conventions in_steps;
    const auto [ideal, corner] =
        bounds_around({in_units(points.front(), in_steps), in_units(points.back(), in_steps)});
    width_ = corner.cost - ideal.cost;
    height_ = corner.second - ideal.second;
}

int FrontShape::draw_member(Random& random) const {
    const double target = 2 * random.unit();
    auto member = std::partition_point(points_.begin(), points_.end() - 1,
                                       [&](Objectives point) { return length_to(point) < target; });
    // The member before the target may be the nearer one.
    if (member != points_.begin() && target - length_to(member[-1]) < length_to(*member) - target) --member;
    return static_cast<int>(member - points_.begin());
}

double FrontShape::draw_weight(int member, double jitter, Random& random) const {
    const int last = static_cast<int>(points_.size()) - 1;
    const int reach = 1 + last / 20;
    const Objectives cheaper = points_[std::max(member - reach, 0)];
    const Objectives dearer = points_[std::min(member + reach, last)];
    // The small shares of the box give a single point a slope too.
    const double cost_added = (dearer.cost - cheaper.cost).real() + 0.002 * width_;
    const double waiting_saved = (cheaper.waiting - dearer.waiting).real() + 0.01 * height_;
    const double first_draw = random.unit();
    const double triangular = first_draw - random.unit();
    return cost_added / waiting_saved * portable::exp(2 * jitter * triangular);
}

TradeOff FrontShape::trade_off(Objectives point) const {
    return {std::clamp(1 - length_to(point) / 2, 0.0, 1.0)};
}

double FrontShape::length_to(Objectives point) const {
    const double across = (point.cost - points_.front().cost).real() / width_;
    const double above = (point.waiting - points_.back().waiting).real() / height_;
    return 1 + across - above;
}

}  // namespace skd::anneal
