#pragma once

#include <vector>

#include "solver/model/segment.hpp"
#include "solver/model/solution.hpp"

namespace skd {

/// A route that gives any of its segments in constant time. Stop 0 and the last stop are the depot.
class PlannedRoute {
public:
    PlannedRoute(const Instance& instance, std::span<const Node> customers);

    [[nodiscard]] const Instance& instance() const { return *instance_; }
    [[nodiscard]] int stops() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] bool empty() const { return stops() == 2; }
    [[nodiscard]] Node operator[](int stop) const { return nodes_[stop]; }
    [[nodiscard]] std::span<const Node> customers() const { return {nodes_.begin() + 1, nodes_.end() - 1}; }
    [[nodiscard]] Objectives objectives() const { return objectives_; }

    /// Of the stops begin..end-1, of which there is at least one.
    [[nodiscard]] Cost cost(int begin, int end) const { return heads_[end - 1].cost - heads_[begin].cost; }
    [[nodiscard]] Segment segment(int begin, int end) const {
        if (begin == 0) return heads_[end - 1];
        if (end == begin + 1) return visit(*instance_, nodes_[begin]);
        return end == stops() ? tails_[begin] : inner_segment(begin, end);
    }

private:
    [[nodiscard]] Segment inner_segment(int begin, int end) const;
    void build_inner_table() const;

    const Instance* instance_;
    std::vector<Node> nodes_;
    std::vector<Segment> heads_;  // from the depot to each stop
    std::vector<Segment> tails_;  // from each stop to the depot
    Objectives objectives_;
    // A disjoint sparse table, built on first use: at level k, from each stop to the middle of its
    // block of 2^(k+1) stops.
    mutable std::vector<Segment> inner_;
};

}  // namespace skd
