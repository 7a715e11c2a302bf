#include "solver/algorithms/thesis/crowding.hpp"

#include <limits>
#include <numeric>

namespace skd {
namespace {

/// The indices 0..count-1 by rising key, and equal keys by rising index.
template <class Key>
std::vector<int> indices_by(std::size_t count, Key key) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::sort(indices, {}, [&](int index) { return std::pair(key(index), index); });
    return indices;
}

/// Non-dominated sorting: the indices of each rank's points, by rising cost.
std::vector<std::vector<int>> ranks_of(std::span<const Objectives> points) {
    std::vector<std::vector<int>> ranks;
    for (const int index : indices_by(points.size(), [&](int point) { return points[point]; })) {
        const auto rank = std::ranges::partition_point(ranks, [&](const auto& members) {
            return points[members.back()].waiting <= points[index].waiting;
        });
        (rank == ranks.end() ? ranks.emplace_back() : *rank).push_back(index);
    }
    return ranks;
}

}  // namespace

std::vector<double> crowding_distances(std::span<const Objectives> front) {
    std::vector<double> distances(front.size(), std::numeric_limits<double>::infinity());
    for (std::size_t index = 1; index + 1 < front.size(); ++index) {
        const Objectives extent = front.back() - front.front();
        const auto [width, height] = front[index + 1] - front[index - 1];
        distances[index] = (width.real() / extent.cost.real()) + (height.real() / extent.waiting.real());
    }
    return distances;
}

std::vector<int> crowded_order(std::span<const Objectives> points) {
    std::vector<int> order;
    for (const std::vector<int>& rank : ranks_of(points)) {
        std::vector<Objectives> front(rank.size());
        std::ranges::transform(rank, front.begin(), [&](int index) { return points[index]; });
        const std::vector<double> distances = crowding_distances(front);
        for (const int member : indices_by(rank.size(), [&](int index) { return -distances[index]; }))
            order.push_back(rank[member]);
    }
    return order;
}

}  // namespace skd
