#pragma once

#include <vector>

#include <boost/align/aligned_allocator.hpp>

#include "solver/neuopt/network/floats.hpp"

namespace skd::neuopt {

/// Rounds up to whole vectors.
[[nodiscard]] constexpr int padded(int columns) {
    return (columns + widest_lanes - 1) / widest_lanes * widest_lanes;
}

/// A view of rows of floats that something else owns. `stride` is the distance from one row to the next.
template <class Number>
struct Rows {
    Number* first = nullptr;
    int stride = 0;

    [[nodiscard]] Number* operator[](int row) const { return first + (std::ptrdiff_t{row} * stride); }
    [[nodiscard]] Rows from(int row, int column) const { return {(*this)[row] + column, stride}; }
};

/// A matrix of floats whose rows are padded to whole vectors. The padding is finite, and means nothing.
class Matrix {
public:
    Matrix() = default;
    /// All entries are zero.
    Matrix(int rows, int columns)
        : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(rows) * padded(columns)) {}

    [[nodiscard]] bool empty() const { return values_.empty(); }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int stride() const { return padded(columns_); }

    [[nodiscard]] Rows<float> view() { return {values_.data(), stride()}; }
    [[nodiscard]] Rows<const float> view() const { return {values_.data(), stride()}; }
    [[nodiscard]] float* operator[](int row) { return view()[row]; }
    [[nodiscard]] const float* operator[](int row) const { return view()[row]; }

private:
    int rows_ = 0;
    int columns_ = 0;
    std::vector<float, boost::alignment::aligned_allocator<float, widest_lanes * sizeof(float)>> values_;
};

/// The left factor of a product has `rows` by `terms` entries, and the right one `terms` by `columns`.
struct ProductShape {
    int rows = 0;
    int terms = 0;
    int columns = 0;  // a multiple of widest_lanes
};

/// Adds the product of `left` and `right` to `sum`.
void add_product(Rows<float> sum, Rows<const float> left, Rows<const float> right, ProductShape shape);

}  // namespace skd::neuopt
