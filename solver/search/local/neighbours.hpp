#pragma once

#include <span>

#include "solver/model/instance.hpp"
#include "solver/search/preference.hpp"

namespace skd {

/// What makes a customer near: distance (d1), or distance and waiting under a descent's own weight vector
/// (d2) or an even one (d3).
enum class Metric : std::uint8_t { d1, d2, d3 };

/// The longest arc and the longest wait between two sites, by which distance and waiting are normalised.
struct ArcExtremes {
    explicit ArcExtremes(const Instance& instance);

    Cost longest_arc;
    Duration longest_wait;
};

/// The granular neighbourhood of a descent: each customer's `count` nearest others, nearest first. A list is
/// made when it is first asked for, so threads must not share these. The instance must outlive them.
class Neighbours {
public:
    /// By distance.
    Neighbours(const Instance& instance, int count);
    /// By distance and waiting, with the arcs that no route can use last.
    Neighbours(const Instance& instance, int count, WeightVector weight_vector, const ArcExtremes& extremes);

    [[nodiscard]] std::span<const Node> of(Node customer) {
        if (lists_[customer].empty()) make_list(customer);
        return lists_[customer];
    }

private:
    void make_list(Node customer);

    const Instance* instance_;
    int count_;
    bool heeds_windows_ = false;
    double per_cost_ = 1;
    double per_wait_ = 0;
    std::vector<std::vector<Node>> lists_;
};

}  // namespace skd
