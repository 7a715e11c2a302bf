#include "solver/front/site_map.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace skd {
namespace {

/// Faloutsos and Lin's FastMap: each axis runs through two far sites, and explains what is left of the
/// distances.
class FastMap {
public:
    explicit FastMap(const Instance& instance) : instance_(&instance), positions_(instance.nodes()) {
        add_axis(&Location::x);
        add_axis(&Location::y);
    }

    [[nodiscard]] const std::vector<Location>& positions() const { return positions_; }

private:
    [[nodiscard]] double unexplained_square(Node a, Node b) const {
        if (a == b) return 0;
        const Instance& arcs = *instance_;
        Cost cost = std::min(arcs.cost(a, b), arcs.cost(b, a));
        if (cost >= Cost(no_road)) cost = arcs.cost(a, depot) + arcs.cost(depot, b);
        const double length = arcs.conventions().in_units(cost);
        const double drawn = positions_[a].x - positions_[b].x;
        return std::max(0.0, (length * length) - (drawn * drawn));
    }

    [[nodiscard]] Node farthest_from(Node from) const {
        Node farthest = from;
        for (Node site = 0; site < instance_->nodes(); ++site) {
            if (unexplained_square(from, site) > unexplained_square(from, farthest)) farthest = site;
        }
        return farthest;
    }

    void add_axis(double Location::* axis) {
        const Node first = farthest_from(depot);
        const Node second = farthest_from(first);
        const double span = unexplained_square(first, second);
        if (span == 0) return;
        std::vector<Location> placed = positions_;
        for (Node site = 0; site < instance_->nodes(); ++site) {
            placed[site].*axis = (unexplained_square(first, site) + span - unexplained_square(second, site)) /
                                 (2 * std::sqrt(span));
        }
        positions_ = std::move(placed);
    }

    const Instance* instance_;
    std::vector<Location> positions_;
};

}  // namespace

SiteMap site_map(const Instance& instance) {
    if (instance.coordinates() == Coordinates::none) return {FastMap(instance).positions()};
    SiteMap map;
    for (Node site = 0; site < instance.nodes(); ++site)
        map.positions.push_back(instance.site(site).location);
    if (instance.coordinates() == Coordinates::planar) return map;

    const Location home = map.positions.front();
    // Sites on both sides of the date line stay together.
    for (Location& position : map.positions) position.x -= 360 * std::round((position.x - home.x) / 360);
    map.aspect = std::max(0.1, std::cos(home.y * std::numbers::pi / 180));
    return map;
}

}  // namespace skd
