#pragma once

#include "solver/neuopt/network/matrix.hpp"

namespace skd::neuopt {

/// What Actor needs of a tensor library, for one instance and without gradients. It starts in no time, costs
/// little per call, and gives the same bits on any machine. Training has the same operations on LibTorch.
/// An operand after the first may have a single row, which is then used for every row.
struct MatrixOps {
    using Tensor = Matrix;
    using Index = int;

    [[nodiscard]] static bool given(const Matrix& x) { return !x.empty(); }

    /// `x` times `weight`, plus `start` if that is given.
    [[nodiscard]] static Matrix affine(const Matrix& x, const Matrix& weight, const Matrix& start);
    [[nodiscard]] static Matrix sum(Matrix a, const Matrix& b);
    [[nodiscard]] static Matrix product(Matrix a, const Matrix& b);
    /// Interpolates from `a` at a share of 0 to `b` at 1.
    [[nodiscard]] static Matrix lerp(Matrix a, const Matrix& b, const Matrix& share);
    [[nodiscard]] static Matrix scaled(Matrix x, float factor);
    [[nodiscard]] static Matrix relu(Matrix x);
    [[nodiscard]] static Matrix sigmoid(Matrix x);
    [[nodiscard]] static Matrix tanh(Matrix x);

    [[nodiscard]] static Matrix columns(const Matrix& x, int first, int count);
    [[nodiscard]] static Matrix row(const Matrix& x, int index);
    [[nodiscard]] static Matrix mean_row(const Matrix& x);
    /// Shifts and scales to a mean of 0 and a variance of 1 over all entries together.
    [[nodiscard]] static Matrix normalised(Matrix x);

    /// Each head's dot product of each key and query, laid out as AttentionInputs::positional.
    [[nodiscard]] static Matrix head_products(const Matrix& queries, const Matrix& keys);
    /// The attend() of attention.hpp. The last three are the mixer's weights.
    [[nodiscard]] static Matrix attend(const Matrix& projected, const Matrix& positional,
                                       const Matrix& closeness, const Matrix& first, const Matrix& bias,
                                       const Matrix& second);
    /// One column: the dot product of `weights` with each row of tanh(added + shift + multiplied * factor).
    [[nodiscard]] static Matrix pointer(const Matrix& added, const Matrix& shift, const Matrix& multiplied,
                                        const Matrix& factor, const Matrix& weights);
};

}  // namespace skd::neuopt
