#pragma once

// First, or in C++20 clang finds IValue incomplete in LibTorch 1.13.
#include <ATen/core/ivalue.h>
#include <torch/types.h>

#include "solver/neuopt/network/matrix.hpp"

namespace skd::neuopt {

using Tensor = torch::Tensor;

/// The operations of MatrixOps, with gradients, and for a batch: what belongs to an instance has one more
/// dimension in front.
struct TorchOps {
    using Tensor = torch::Tensor;
    using Index = torch::Tensor;

    [[nodiscard]] static bool given(const Tensor& x) { return x.defined(); }

    [[nodiscard]] static Tensor affine(const Tensor& x, const Tensor& weight, const Tensor& start);
    [[nodiscard]] static Tensor sum(const Tensor& a, const Tensor& b) { return a + b; }
    [[nodiscard]] static Tensor product(const Tensor& a, const Tensor& b) { return a * b; }
    [[nodiscard]] static Tensor lerp(const Tensor& a, const Tensor& b, const Tensor& share) {
        return a + (b - a) * share;
    }
    [[nodiscard]] static Tensor scaled(const Tensor& x, float factor) { return x * factor; }
    [[nodiscard]] static Tensor relu(const Tensor& x) { return x.relu(); }
    [[nodiscard]] static Tensor sigmoid(const Tensor& x) { return x.sigmoid(); }
    [[nodiscard]] static Tensor tanh(const Tensor& x) { return x.tanh(); }

    [[nodiscard]] static Tensor columns(const Tensor& x, int first, int count) {
        return x.narrow(-1, first, count);
    }
    [[nodiscard]] static Tensor row(const Tensor& x, const Tensor& index);
    [[nodiscard]] static Tensor mean_row(const Tensor& x) { return x.mean(1, true); }
    [[nodiscard]] static Tensor normalised(const Tensor& x);

    [[nodiscard]] static Tensor head_products(const Tensor& queries, const Tensor& keys);
    [[nodiscard]] static Tensor attend(const Tensor& projected, const Tensor& positional,
                                       const Tensor& closeness, const Tensor& first, const Tensor& bias,
                                       const Tensor& second);
    [[nodiscard]] static Tensor pointer(const Tensor& added, const Tensor& shift, const Tensor& multiplied,
                                        const Tensor& factor, const Tensor& weights);
};

/// TorchOps::attend on a CPU: the search's own kernel, as a step that LibTorch can differentiate.
[[nodiscard]] Tensor attend_fused(const Tensor& projected, const Tensor& positional, const Tensor& closeness,
                                  const Tensor& first, const Tensor& bias, const Tensor& second);

/// TorchOps::attend on a GPU: the same, through tables of all pairs.
[[nodiscard]] Tensor attend_by_tables(const Tensor& projected, const Tensor& positional,
                                      const Tensor& closeness, const Tensor& first, const Tensor& bias,
                                      const Tensor& second);

/// A copy on the CPU, without the padding.
[[nodiscard]] Tensor tensor_of(const Matrix& matrix);
/// A copy of a tensor of two dimensions, on any device.
[[nodiscard]] Matrix matrix_of(const Tensor& tensor);

}  // namespace skd::neuopt
