#pragma once

#include "solver/neuopt/network/architecture.hpp"
#include "solver/neuopt/network/layers.hpp"
#include "solver/neuopt/train/torch_ops.hpp"

namespace skd::neuopt {

/// The main reward and, with GIRE, the regulation and the bonus.
[[nodiscard]] inline int reward_parts(const Architecture& architecture) {
    return architecture.uses_gire() ? 3 : 1;
}

/// Estimates what is still to come of each part of the reward.
class Critic {
public:
    Critic(const Architecture& architecture, const Supplier<Tensor>& supply);

    /// A row per instance and a column per part. `bests` has the best feasible and nearly feasible costs.
    [[nodiscard]] Tensor operator()(const Tensor& encoded, const Tensor& bests,
                                    const Tensor& statistics) const;

private:
    using Linear = neuopt::Linear<TorchOps>;

    struct Head {
        Linear first;
        Perceptron<TorchOps> rest;
    };

    [[nodiscard]] Tensor self_attention(const Tensor& stops) const;

    Tensor projection_;
    Tensor output_;
    Perceptron<TorchOps> feed_;
    Linear of_stop_;
    Linear of_mean_;
    std::vector<Head> heads_;
};

}  // namespace skd::neuopt
