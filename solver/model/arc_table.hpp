#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "solver/model/quantity.hpp"

namespace skd {

/// The largest arc, time or capacity, in steps. Sums of a few of them must fit a 32-bit vector lane.
inline constexpr std::int32_t max_steps = 1 << 27;
/// Stands for an arc that does not exist.
inline constexpr std::int32_t no_road = max_steps + 1;

/// The length of every arc, in steps. Neither symmetry nor the triangle inequality is assumed.
class ArcTable {
public:
    using Formula = std::function<std::int32_t(Node from, Node to)>;

    /// From a square matrix, origin by origin.
    ArcTable(int nodes, std::vector<std::int32_t> matrix);
    /// From a formula, which is tabulated unless the table would be large.
    ArcTable(int nodes, Formula formula);

    [[nodiscard]] std::int32_t operator()(Node from, Node to) const {
        if (matrix_.empty()) [[unlikely]]
            return compute(from, to);
        return matrix_[(from * nodes_) + to];
    }

    [[nodiscard]] bool tabulated() const { return !matrix_.empty(); }

private:
    [[nodiscard]] std::int32_t compute(Node from, Node to) const;

    std::int64_t nodes_;
    std::vector<std::int32_t> matrix_;
    Formula formula_;
};

}  // namespace skd
