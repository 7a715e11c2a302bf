#include "solver/algorithms/thesis/crowding.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace skd {
namespace {

template <class Key>
std::vector<int> indices_by(std::size_t count, Key key) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    std::sort(indices.begin(), indices.end(),
              [&](int a, int b) { return std::pair(key(a), a) < std::pair(key(b), b); });
    return indices;
}

/// Each by rising cost.
std::vector<std::vector<int>> layers_of(std::span<const Objectives> points) {
    std::vector<std::vector<int>> layers;
    for (const int index : indices_by(points.size(), [&](int point) { return points[point]; })) {
        const auto layer = std::partition_point(layers.begin(), layers.end(), [&](const auto& members) {
            return points[members.back()].waiting <= points[index].waiting;
        });
        (layer == layers.end() ? layers.emplace_back() : *layer).push_back(index);
    }
    return layers;
}

}  // namespace

std::vector<double> crowding_distances(std::span<const Objectives> front) {
    std::vector<double> distances(front.size(), std::numeric_limits<double>::infinity());
    for (std::size_t index = 1; index + 1 < front.size(); ++index) {
        const Objectives extent = front.back() - front.front();
        const Objectives gap = front[index + 1] - front[index - 1];
        distances[index] =
            (gap.cost.real() / extent.cost.real()) + (gap.waiting.real() / extent.waiting.real());
    }
    return distances;
}

std::vector<int> crowded_order(std::span<const Objectives> points) {
    std::vector<int> order;
    for (const std::vector<int>& layer : layers_of(points)) {
        std::vector<Objectives> front(layer.size());
        std::transform(layer.begin(), layer.end(), front.begin(), [&](int index) { return points[index]; });
        const std::vector<double> distances = crowding_distances(front);
        for (const int member : indices_by(layer.size(), [&](int place) { return -distances[place]; })) {
            order.push_back(layer[member]);
        }
    }
    return order;
}

}  // namespace skd
