#include "solver/neuopt/train/torch_ops.hpp"

#include "solver/neuopt/network/attention.hpp"

namespace skd::neuopt {
namespace {

/// From a column per head and feature to a matrix per head.
Tensor split_by_head(const Tensor& x) { return x.unflatten(-1, {heads, -1}).transpose(-2, -3); }

}  // namespace

Tensor TorchOps::affine(const Tensor& x, const Tensor& weight, const Tensor& start) {
    if (!given(start)) return x.matmul(weight);
    std::vector<std::int64_t> shape = x.sizes().vec();
    shape.back() = weight.size(1);
    return start.flatten(0, -2).addmm(x.flatten(0, -2), weight).view(shape);
}

Tensor TorchOps::row(const Tensor& x, const Tensor& index) {
    return x.gather(1, index.view({-1, 1, 1}).expand({-1, 1, x.size(2)}));
}

Tensor TorchOps::normalised(const Tensor& x) {
    // Layer normalisation over both dimensions, corrected to the paper's variance, whose divisor is one less.
    const auto entries = static_cast<double>(x.size(1) * x.size(2));
    const double ratio = (entries - 1) / entries;
    return torch::layer_norm(x, x.sizes().slice(1), {}, {}, 1e-5 * ratio) * std::sqrt(ratio);
}

Tensor TorchOps::head_products(const Tensor& queries, const Tensor& keys) {
    return split_by_head(keys).matmul(split_by_head(queries).mT()).flatten(0, 1);
}

Tensor TorchOps::attend(const Tensor& projected, const Tensor& positional, const Tensor& closeness,
                        const Tensor& first, const Tensor& bias, const Tensor& second) {
    const auto kernel = projected.is_cpu() ? attend_fused : attend_by_tables;
    return kernel(projected, positional, closeness, first, bias, second);
}

Tensor TorchOps::pointer(const Tensor& added, const Tensor& shift, const Tensor& multiplied,
                         const Tensor& factor, const Tensor& weights) {
    return ((multiplied * factor).add_(added).add_(shift).tanh_() * weights).sum(-1, true);
}

Tensor attend_by_tables(const Tensor& projected, const Tensor& positional, const Tensor& closeness,
                        const Tensor& first, const Tensor& bias, const Tensor& second) {
    const std::vector<Tensor> parts = projected.chunk(3, -1);
    const Tensor scores = split_by_head(parts[0]).matmul(split_by_head(parts[1]).mT());
    std::vector<Tensor> pairs{scores, positional.unflatten(0, {heads, -1}).mT().expand_as(scores)};
    if (closeness.defined()) pairs.push_back(closeness.unsqueeze(1));
    const Tensor hidden = TorchOps::affine(torch::cat(pairs, 1).movedim(1, -1), first, bias).relu();
    const Tensor attention = hidden.matmul(second).movedim(-1, 1).softmax(-1);
    return attention.matmul(split_by_head(parts[2])).transpose(1, 2).flatten(2);
}

Tensor tensor_of(const Matrix& matrix) {
    Tensor tensor = torch::empty({matrix.rows(), matrix.columns()});
    const Rows<float> rows{tensor.data_ptr<float>(), matrix.columns()};
    for (int row = 0; row < matrix.rows(); ++row) std::copy_n(matrix[row], matrix.columns(), rows[row]);
    return tensor;
}

Matrix matrix_of(const Tensor& tensor) {
    const Tensor plain = tensor.detach().cpu().contiguous();
    Matrix matrix(static_cast<int>(plain.size(0)), static_cast<int>(plain.size(1)));
    const Rows<const float> rows{plain.data_ptr<float>(), matrix.columns()};
    for (int row = 0; row < matrix.rows(); ++row) std::copy_n(rows[row], matrix.columns(), matrix[row]);
    return matrix;
}

}  // namespace skd::neuopt
