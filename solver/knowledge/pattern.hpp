#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "solver/model/quantity.hpp"

namespace skd {

inline constexpr int shortest_pattern = 2;
inline constexpr int longest_pattern = 10;

/// Customers that good solutions visit one after the other.
class Pattern {
public:
    explicit Pattern(std::span<const Node> customers) : size_(static_cast<int>(customers.size())) {
        std::copy(customers.begin(), customers.end(), customers_.begin());
    }

    [[nodiscard]] std::span<const Node> customers() const { return std::span(customers_).first(size_); }

    friend bool operator==(const Pattern&, const Pattern&) = default;

private:
    std::array<Node, longest_pattern> customers_{};
    int size_;
};

}  // namespace skd
