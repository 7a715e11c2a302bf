#include "solver/knowledge/front_map.hpp"

#include <cmath>

namespace skd {
namespace {

template <class Kind>
double share_of(Quantity<Kind> excess, Quantity<Kind> extent) {
    return excess.real() / std::max(1.0, extent.real());
}

}  // namespace

FrontMap::FrontMap(std::span<const Objectives> front)
    : ideal_{front.front().cost, front.back().waiting},
      extent_(Objectives{front.back().cost, front.front().waiting} - ideal_) {}

TradeOff FrontMap::by_rays(Objectives point, int rays) const {
    const double cost = std::max(0.0, share_of(point.cost - ideal_.cost, extent_.cost));
    const double waiting = std::max(0.0, share_of(point.waiting - ideal_.waiting, extent_.waiting));
    if (rays == 1 || waiting == 0) return {};
    const int last = rays - 1;
    const auto distance_to = [&](int ray) {
        const double across = last - ray;
        return std::abs((cost * ray) - (waiting * across)) / std::sqrt((across * across) + (ray * ray));
    };
    // Interpolates between the rays on either side of the point.
    const int below = std::min(static_cast<int>(last * waiting / (cost + waiting)), last - 1);
    const double towards_next = distance_to(below) / (distance_to(below) + distance_to(below + 1));
    return {(below + towards_next) / last};
}

TradeOff FrontMap::by_extremes(Objectives point) const {
    if (extent_ == Objectives{}) return {};
    const double cost = share_of(point.cost - ideal_.cost, extent_.cost);
    const double waiting = share_of(point.waiting - ideal_.waiting, extent_.waiting);
    return {std::clamp((1 + waiting - cost) / 2, 0.0, 1.0)};
}

}  // namespace skd
