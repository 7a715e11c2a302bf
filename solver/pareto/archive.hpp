#pragma once

#include <algorithm>
#include <vector>

namespace skd {

/// The non-dominated items among those offered, one per point, by rising cost and so by a falling second
/// objective. A `Key` is a struct of a `cost` and one more member, each of any ordered type.
template <class Key, class Item>
class ParetoArchive {
public:
    [[nodiscard]] int size() const { return static_cast<int>(points_.size()); }
    [[nodiscard]] bool empty() const { return points_.empty(); }
    /// Each is the point of the item with the same index. add() invalidates references to both.
    [[nodiscard]] const std::vector<Key>& points() const { return points_; }
    [[nodiscard]] const std::vector<Item>& items() const { return items_; }
    [[nodiscard]] const Item& operator[](int index) const { return items_[index]; }

    /// How many members cost at most `cost`.
    [[nodiscard]] int count_within(decltype(Key::cost) cost) const {
        // Free of branches, as searches ask this for every candidate and the answers are unpredictable.
        int count = 0;
        int span = size();
        for (; span > 1; span -= span / 2) count += points_[count + (span / 2)].cost <= cost ? span / 2 : 0;
        return count + (span == 1 && points_[count].cost <= cost ? 1 : 0);
    }

    /// Whether a member is at least as good in both objectives.
    [[nodiscard]] bool covers(Key point) const {
        const int cheaper = count_within(point.cost);
        return cheaper > 0 && second(points_[cheaper - 1]) <= second(point);
    }

    /// Keeps the item unless it is covered, and drops what it dominates. Says whether it was kept.
    bool add(Key point, Item item) {
        if (covers(point)) return false;
        int first = count_within(point.cost);
        if (first > 0 && points_[first - 1].cost == point.cost) --first;
        int end = first;
        while (end < size() && second(points_[end]) >= second(point)) ++end;
        replace(points_, first, end, point);
        replace(items_, first, end, std::move(item));
        return true;
    }

    void clear() {
        points_.clear();
        items_.clear();
    }

private:
    static auto second(Key point) {
        const auto [cost, other] = point;
        return other;
    }

    template <class Value>
    static void replace(std::vector<Value>& values, int first, int end, Value value) {
        if (first == end) {
            values.insert(values.begin() + first, std::move(value));
        } else {
            values[first] = std::move(value);
            values.erase(values.begin() + first + 1, values.begin() + end);
        }
    }

    std::vector<Key> points_;
    std::vector<Item> items_;
};

}  // namespace skd
