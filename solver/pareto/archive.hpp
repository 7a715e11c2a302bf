#pragma once

#include <algorithm>
#include <vector>

#include "solver/model/objectives.hpp"

namespace skd {

/// The non-dominated items among those offered, one per point, by rising cost and so by falling waiting.
template <class Item>
class Archive {
public:
    [[nodiscard]] int size() const { return static_cast<int>(points_.size()); }
    [[nodiscard]] bool empty() const { return points_.empty(); }
    [[nodiscard]] const std::vector<Objectives>& points() const { return points_; }
    [[nodiscard]] const std::vector<Item>& items() const { return items_; }
    [[nodiscard]] const Item& operator[](int index) const { return items_[index]; }

    /// How many members cost at most `cost`.
    [[nodiscard]] int count_within(Cost cost) const {
        // Free of branches, as searches ask this for every candidate and the answers are unpredictable.
        int count = 0;
        int span = size();
        for (; span > 1; span -= span / 2) count += points_[count + (span / 2)].cost <= cost ? span / 2 : 0;
        return count + (span == 1 && points_[count].cost <= cost ? 1 : 0);
    }

    /// Whether a member is at least as good in both objectives.
    [[nodiscard]] bool covers(Objectives point) const {
        const int cheaper = count_within(point.cost);
        return cheaper > 0 && points_[cheaper - 1].waiting <= point.waiting;
    }

    /// Keeps the item unless it is covered, and drops what it dominates.
    bool add(Objectives point, Item item) {
        if (covers(point)) return false;
        const int first = count_within(point.cost - Cost(1));
        int end = first;
        while (end < size() && points_[end].waiting >= point.waiting) ++end;
        replace(points_, first, end, point);
        replace(items_, first, end, std::move(item));
        return true;
    }

    void clear() {
        points_.clear();
        items_.clear();
    }

private:
    template <class Value>
    static void replace(std::vector<Value>& values, int first, int end, Value value) {
        if (first == end) {
            values.insert(values.begin() + first, std::move(value));
        } else {
            values[first] = std::move(value);
            values.erase(values.begin() + first + 1, values.begin() + end);
        }
    }

    std::vector<Objectives> points_;
    std::vector<Item> items_;
};

}  // namespace skd
