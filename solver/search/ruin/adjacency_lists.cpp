#include "solver/search/ruin/adjacency_lists.hpp"

#include "solver/model/segment.hpp"

namespace skd {
namespace {

constexpr int list_length = 64;

/// After Vidal et al. (2013): the arc's cost, the lateness that it forces and a share of the waiting. Lower
/// is nearer.
double proximity(const Instance& instance, Node from, Node to) {
    constexpr double waiting_share = 0.2;
    const Timing<Duration> before = visit(instance, from).timing;
    const Timing<Duration> after = visit(instance, to).timing;
    const Duration travel = instance.travel(from, to);
    const Duration lateness = Duration{} - std::min(time_to_spare(before, travel, after), Duration{});
    return instance.cost(from, to).real() + lateness.real() +
           waiting_share * waiting(join(before, travel, after)).real();
}

}  // namespace

AdjacencyLists::AdjacencyLists(const Instance& instance)
    : length_(std::min(list_length, instance.customers())) {
    std::vector<std::pair<double, Node>> ranking;
    for (const Node customer : instance.customer_list()) {
        const std::vector<Node> nearest = instance.nearest_customers(customer, static_cast<int>(length_) - 1);
        in_space_.push_back(customer);
        in_space_.insert(in_space_.end(), nearest.begin(), nearest.end());
        if (!instance.timed()) continue;

        ranking.clear();
        for (const Node other : nearest) {
            const double outwards = proximity(instance, customer, other);
            ranking.emplace_back(std::min(outwards, proximity(instance, other, customer)), other);
        }
        std::ranges::sort(ranking);
        in_space_and_time_.push_back(customer);
        for (const auto& [value, other] : ranking) in_space_and_time_.push_back(other);
    }
    if (!instance.timed()) in_space_and_time_ = in_space_;
}

}  // namespace skd
