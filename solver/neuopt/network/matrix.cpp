#include "solver/neuopt/network/matrix.hpp"

#include <array>

namespace skd::neuopt {
namespace {

/// Keeps a tile of the sum in registers.
template <class F, int Height, int Vectors>
void add_tile(Rows<float> sum, Rows<const float> left, Rows<const float> right, int terms) {
    std::array<F, std::size_t{Height} * Vectors> tile{};
    const auto each_cell = [](const auto& visit) {
#pragma GCC unroll 32
        for (int cell = 0; cell < Height * Vectors; ++cell)
            visit(cell, cell / Vectors, cell % Vectors * F::lanes);
    };
    each_cell([&](int cell, int row, int column) { tile[cell] = F::load(sum[row] + column); });
    for (int term = 0; term < terms; ++term) {
        each_cell([&](int cell, int row, int column) {
            tile[cell] += F::load(right[term] + column) * left[row][term];
        });
    }
    each_cell([&](int cell, int row, int column) { tile[cell].store(sum[row] + column); });
}

template <class F, int Vectors>
void add_columns(Rows<float> sum, Rows<const float> left, Rows<const float> right, ProductShape shape) {
    constexpr int height = 4;
    for (int column = 0; column < shape.columns; column += Vectors * F::lanes) {
        int row = 0;
        for (; row + height <= shape.rows; row += height) {
            add_tile<F, height, Vectors>(sum.from(row, column), left.from(row, 0), right.from(0, column),
                                         shape.terms);
        }
        for (; row < shape.rows; ++row) {
            add_tile<F, 1, Vectors>(sum.from(row, column), left.from(row, 0), right.from(0, column),
                                    shape.terms);
        }
    }
}

}  // namespace

void add_product(Rows<float> sum, Rows<const float> left, Rows<const float> right, ProductShape shape) {
    on_widest_floats([&]<class F>() {
        // Only AVX-512 has the registers for four vectors a row.
        if constexpr (F::lanes == widest_lanes) {
            if (shape.columns % (4 * F::lanes) == 0) return add_columns<F, 4>(sum, left, right, shape);
            if (shape.columns % (2 * F::lanes) != 0) return add_columns<F, 1>(sum, left, right, shape);
        }
        add_columns<F, 2>(sum, left, right, shape);
    });
}

}  // namespace skd::neuopt
