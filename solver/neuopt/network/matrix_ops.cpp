#include "solver/neuopt/network/matrix_ops.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solver/neuopt/network/attention.hpp"

namespace skd::neuopt {
namespace {

Rows<const float> repeated_if_single(const Matrix& x) { return {x[0], x.rows() == 1 ? 0 : x.stride()}; }

/// Replaces each vector of `x` by `formula` of it and of those of `others`.
template <class Formula, class... Others>
Matrix mapped(Matrix x, const Formula& formula, const Others&... others) {
    on_widest_floats([&]<class F>() {
        [&, out = x.view(), height = x.rows()](const auto... views) {
            for (int row = 0; row < height; ++row) {
                for (int column = 0; column < out.stride; column += F::lanes) {
                    formula(F::load(out[row] + column), F::load(views[row] + column)...)
                        .store(out[row] + column);
                }
            }
        }(repeated_if_single(others)...);
    });
    return x;
}

Matrix column_sums(const Matrix& x) {
    Matrix ones(1, x.rows());
    std::fill_n(ones[0], x.rows(), 1.0F);
    return MatrixOps::affine(ones, x, {});
}

float total_of(const Matrix& x) {
    const Matrix sums = column_sums(x);
    return std::accumulate(sums[0], sums[0] + sums.columns(), 0.0F);
}

// The members of MatrixOps hide these names.
const auto relu_of = [](const auto& x) { return relu(x); };
const auto sigmoid_of = [](const auto& x) { return sigmoid(x); };
const auto tanh_of = [](const auto& x) { return tanh(x); };

}  // namespace

Matrix MatrixOps::affine(const Matrix& x, const Matrix& weight, const Matrix& start) {
    Matrix result = start.rows() == x.rows() ? start : Matrix(x.rows(), weight.columns());
    if (given(start) && start.rows() != x.rows()) result = sum(std::move(result), start);
    add_product(result.view(), x.view(), weight.view(), {x.rows(), x.columns(), weight.stride()});
    return result;
}

Matrix MatrixOps::sum(Matrix a, const Matrix& b) { return mapped(std::move(a), std::plus{}, b); }

Matrix MatrixOps::product(Matrix a, const Matrix& b) { return mapped(std::move(a), std::multiplies{}, b); }

Matrix MatrixOps::lerp(Matrix a, const Matrix& b, const Matrix& share) {
    const auto blend = [](const auto& from, const auto& to, const auto& part) {
        return from + (to - from) * part;
    };
    return mapped(std::move(a), blend, b, share);
}

Matrix MatrixOps::scaled(Matrix x, float factor) {
    return mapped(std::move(x), [factor](const auto& values) { return values * factor; });
}

Matrix MatrixOps::relu(Matrix x) { return mapped(std::move(x), relu_of); }

Matrix MatrixOps::sigmoid(Matrix x) { return mapped(std::move(x), sigmoid_of); }

Matrix MatrixOps::tanh(Matrix x) { return mapped(std::move(x), tanh_of); }

Matrix MatrixOps::columns(const Matrix& x, int first, int count) {
    Matrix part(x.rows(), count);
    for (int index = 0; index < x.rows(); ++index) std::copy_n(x[index] + first, count, part[index]);
    return part;
}

Matrix MatrixOps::row(const Matrix& x, int index) {
    Matrix part(1, x.columns());
    std::copy_n(x[index], x.columns(), part[0]);
    return part;
}

Matrix MatrixOps::mean_row(const Matrix& x) {
    return scaled(column_sums(x), 1 / static_cast<float>(x.rows()));
}

Matrix MatrixOps::normalised(Matrix x) {
    const auto entries = static_cast<float>(x.rows() * x.columns());
    const float mean = total_of(x) / entries;
    x = mapped(std::move(x), [mean](const auto& values) { return values + -mean; });
    const float variance = total_of(product(x, x)) / (entries - 1);
    return scaled(std::move(x), 1 / std::sqrt(variance + 1e-5F));
}

Matrix MatrixOps::head_products(const Matrix& queries, const Matrix& keys) {
    const int vertices = queries.rows();
    const int size = queries.columns() / heads;
    Matrix transposed(queries.columns(), vertices);
    for (int vertex = 0; vertex < vertices; ++vertex) {
        for (int column = 0; column < queries.columns(); ++column)
            transposed[column][vertex] = queries[vertex][column];
    }
    Matrix products(heads * vertices, vertices);
    for (int head = 0; head < heads; ++head) {
        add_product(products.view().from(head * vertices, 0), keys.view().from(0, head * size),
                    std::as_const(transposed).view().from(head * size, 0),
                    {vertices, size, products.stride()});
    }
    return products;
}

Matrix MatrixOps::attend(const Matrix& projected, const Matrix& positional, const Matrix& closeness,
                         const Matrix& first, const Matrix& bias, const Matrix& second) {
    Matrix attended(projected.rows(), projected.columns() / 3);
    neuopt::attend({attended.rows(), attended.columns(), projected.view(), positional.view(),
                    closeness.view(), mixer_of(first.view(), first.rows(), bias[0], second.view())},
                   attended.view());
    return attended;
}

Matrix MatrixOps::pointer(const Matrix& added, const Matrix& shift, const Matrix& multiplied,
                          const Matrix& factor, const Matrix& weights) {
    const auto term = [](const auto& a, const auto& b, const auto& c, const auto& e, const auto& weight) {
        return tanh_of(a + b + c * e) * weight;
    };
    const Matrix terms = mapped(added, term, shift, multiplied, factor, weights);
    Matrix scores(terms.rows(), 1);
    for (int index = 0; index < terms.rows(); ++index) {
        // In four running sums, which the compiler keeps in one vector.
        std::array<float, 4> sums{};
        for (int column = 0; column < terms.columns(); column += 4) {
            for (int part = 0; part < 4; ++part) sums[part] += terms[index][column + part];
        }
        scores[index][0] = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }
    return scores;
}

}  // namespace skd::neuopt
