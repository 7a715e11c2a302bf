#pragma once

#include <span>
#include <vector>

#include "solver/model/instance.hpp"

namespace skd {

/// Each customer followed by its nearest others, in two orders. Read-only, so threads share it.
class NearLists {
public:
    explicit NearLists(const Instance& instance);

    [[nodiscard]] std::span<const Node> in_space(Node customer) const { return list(in_space_, customer); }
    /// Those that could be visited just before or after it, without a long wait, come first.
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
