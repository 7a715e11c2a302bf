#pragma once

#include <span>
#include <vector>

#include "solver/model/instance.hpp"

namespace skd {

/// For each customer, a list that begins with the customer itself and goes on with its nearest others, in
/// two orders. The lists never change, so threads can share them.
class AdjacencyLists {
public:
    explicit AdjacencyLists(const Instance& instance);

    /// By distance.
    [[nodiscard]] std::span<const Node> in_space(Node customer) const { return list(in_space_, customer); }
    /// Those that could be visited just before or after the customer, without a long wait, come first.
    [[nodiscard]] std::span<const Node> in_space_and_time(Node customer) const {
        return list(in_space_and_time_, customer);
    }

private:
    [[nodiscard]] std::span<const Node> list(const std::vector<Node>& lists, Node customer) const {
        return std::span(lists).subspan((customer - 1) * length_, length_);
    }

    std::size_t length_;
    std::vector<Node> in_space_;
    std::vector<Node> in_space_and_time_;
};

}  // namespace skd
