#pragma once

#include <array>
#include <memory>
#include <vector>

#include "solver/model/quantity.hpp"

namespace skd {

/// A point in space, so that one index serves both the plane and the globe.
using Spot = std::array<double, 3>;

/// A k-d tree over one spot per site.
class NearestIndex {
public:
    explicit NearestIndex(std::vector<Spot> spots);
    NearestIndex(const NearestIndex&) = delete;
    NearestIndex& operator=(const NearestIndex&) = delete;
    ~NearestIndex();

    /// The `count` sites nearest to `from`, which is one of them, nearest first. Ties are in no set order.
    [[nodiscard]] std::vector<Node> nearest(Node from, int count) const;

private:
    struct Tree;
    std::unique_ptr<const Tree> tree_;
};

}  // namespace skd
