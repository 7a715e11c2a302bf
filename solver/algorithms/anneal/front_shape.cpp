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
                                       [&](Objectives point) { return way_to(point) < target; });
    if (member != points_.begin() && target - way_to(member[-1]) < way_to(*member) - target) --member;
    return static_cast<int>(member - points_.begin());
}

double FrontShape::draw_weight(int member, double jitter, Random& random) const {
    const int last = static_cast<int>(points_.size()) - 1;
    const int reach = 1 + last / 20;
    const Objectives rise = points_[std::min(member + reach, last)] - points_[std::max(member - reach, 0)];
    // The added terms give a single point a slope.
    const double slope = (rise.cost.real() + 0.002 * width_) / (0.01 * height_ - rise.waiting.real());
    const double up = random.unit();
    return slope * portable::exp(2 * jitter * (up - random.unit()));
}

double FrontShape::position(Objectives point) const { return std::clamp(1 - way_to(point) / 2, 0.0, 1.0); }

double FrontShape::way_to(Objectives point) const {
    return 1 + (point.cost - points_.front().cost).real() / width_ -
           (point.waiting - points_.back().waiting).real() / height_;
}

}  // namespace skd::anneal
