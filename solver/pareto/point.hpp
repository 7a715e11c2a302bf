#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

// Fronts as plain numbers. Nothing in this folder knows what the two objectives measure.
namespace skd {

/// A cost and a second objective, both to be minimised, in real units or normalised. Ordered by cost first.
struct Point {
    double cost = 0;
    double second = 0;

    friend auto operator<=>(const Point&, const Point&) = default;
};

/// Points in any order, dominated ones included, unless a function asks for more.
using Front = std::vector<Point>;

/// The items whose points no other dominates, by rising cost. Of those at one point, the first is kept.
template <class Item = Point, class PointOf = std::identity>
[[nodiscard]] std::vector<Item> non_dominated(std::vector<Item> items, PointOf point_of = {}) {
    if (!std::ranges::is_sorted(items, {}, point_of)) std::ranges::stable_sort(items, {}, point_of);
    const auto covers = [](const Point& kept, const Point& dearer) { return kept.second <= dearer.second; };
    auto end = items.begin();
    for (Item& item : items) {
        if (end != items.begin() && covers(std::invoke(point_of, end[-1]), std::invoke(point_of, item)))
            continue;
        std::swap(*end++, item);
    }
    items.erase(end, items.end());
    return items;
}

/// The non-dominated points of both.
[[nodiscard]] Front merged(const Front& a, const Front& b);

/// The index of the point that lies farthest below the line between the ends of a non-dominated front, which
/// is sorted by cost and not empty. If none lies below, the index of the cheapest.
[[nodiscard]] int knee(const Front& front);

}  // namespace skd
