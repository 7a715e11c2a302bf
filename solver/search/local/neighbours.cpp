#include "solver/search/local/neighbours.hpp"

#include <tuple>

namespace skd {
namespace {

Duration earliest_arrival(const Instance& instance, Node from, Node to) {
    return instance.site(from).ready + instance.site(from).service + instance.travel(from, to);
}

/// Equation 4.3 of the thesis.
Duration worst_wait(const Instance& instance, Node from, Node to) {
    return std::max(Duration{}, instance.site(to).ready - earliest_arrival(instance, from, to));
}

}  // namespace

ArcExtremes::ArcExtremes(const Instance& instance) {
    // A sample of the origins is enough for a scale, and keeps large instances within their time limit.
    const int stride = 1 + (instance.nodes() / 1024);
    for (Node from = 0; from < instance.nodes(); from += stride) {
        for (Node to = 0; to < instance.nodes(); ++to) {
            if (!instance.has_road(from, to)) continue;
            longest_arc = std::max(longest_arc, instance.cost(from, to));
            longest_wait = std::max(longest_wait, worst_wait(instance, from, to));
        }
    }
}

Neighbours::Neighbours(const Instance& instance, int count)
    : instance_(&instance), count_(std::min(count, instance.customers() - 1)), lists_(instance.nodes()) {}

Neighbours::Neighbours(const Instance& instance, int count, WeightVector weight_vector,
                       const ArcExtremes& extremes)
    : Neighbours(instance, count) {
    heeds_windows_ = true;
    per_cost_ = weight_vector.cost_share() / std::max(1.0, extremes.longest_arc.real());
    per_wait_ = (1 - weight_vector.cost_share()) / std::max(1.0, extremes.longest_wait.real());
}

void Neighbours::make_list(Node customer) {
    if (!heeds_windows_) {
        lists_[customer] = instance_->nearest_customers(customer, count_);
        return;
    }
    constexpr double unusable = 1e9;
    std::vector<std::tuple<double, Cost, Node>> ranking;  // by proximity, and ties by cost
    ranking.reserve(instance_->customers());
    for (Node other = 1; other < instance_->nodes(); ++other) {
        if (other == customer) continue;
        const Cost cost = instance_->cost(customer, other);
        const Duration wait = worst_wait(*instance_, customer, other);
        const bool late = earliest_arrival(*instance_, customer, other) > instance_->site(other).due;
        ranking.emplace_back(late ? unusable : per_cost_ * cost.real() + per_wait_ * wait.real(), cost,
                             other);
    }
    const auto end = ranking.begin() + count_;
    std::nth_element(ranking.begin(), end, ranking.end());
    std::sort(ranking.begin(), end);
    lists_[customer].resize(count_);
    for (int rank = 0; rank < count_; ++rank) lists_[customer][rank] = std::get<Node>(ranking[rank]);
}

}  // namespace skd
