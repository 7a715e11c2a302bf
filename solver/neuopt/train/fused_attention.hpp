#pragma once

#include "solver/neuopt/train/torch_ops.hpp"

namespace skd::neuopt {

/// TorchOps::attend on a CPU: the search's own kernel, as a step that LibTorch can differentiate.
[[nodiscard]] Tensor attend_fused(const Tensor& projected, const Tensor& positional, const Tensor& closeness,
                                  const Tensor& first, const Tensor& bias, const Tensor& second);

}  // namespace skd::neuopt
