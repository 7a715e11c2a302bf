#include "solver/neuopt/train/optimiser.hpp"

#include <torch/nn/utils/clip_grad.h>

#include "solver/support/errors.hpp"

namespace skd::neuopt {
namespace {

using torch::optim::AdamParamState;

/// An optimiser knows a tensor by its address, which LibTorch 1 spells out.
template <class States>
typename States::key_type key_in(const States& /*states*/, const Tensor& tensor) {
    if constexpr (std::is_pointer_v<typename States::key_type>) {
        return tensor.unsafeGetTensorImpl();
    } else {
        return fmt::format("{}", fmt::ptr(tensor.unsafeGetTensorImpl()));
    }
}

}  // namespace

void Optimiser::step(double rate, double largest_norm) {
    if (!std::isfinite(torch::nn::utils::clip_grad_norm_(tensors_, largest_norm))) {
        fail(Fault::bad_setting, "the training has diverged; begin again with a lower --rate");
    }
    adam_.param_groups().front().options().set_lr(rate);
    adam_.step();
    adam_.zero_grad();
}

void Optimiser::save(torch::serialize::OutputArchive& archive, const std::string& key) const {
    for (std::size_t index = 0; index < tensors_.size(); ++index) {
        const std::string name = fmt::format("{}_{}", key, index);
        archive.write(name, tensors_[index]);
        const auto found = adam_.state().find(key_in(adam_.state(), tensors_[index]));
        if (found == adam_.state().end()) continue;
        const auto& state = static_cast<const AdamParamState&>(*found->second);
        archive.write(name + "_steps", c10::IValue(state.step()));
        archive.write(name + "_moments", torch::stack({state.exp_avg(), state.exp_avg_sq()}));
    }
}

void Optimiser::load(torch::serialize::InputArchive& archive, const std::string& key) {
    const torch::NoGradGuard no_gradients;
    for (std::size_t index = 0; index < tensors_.size(); ++index) {
        const std::string name = fmt::format("{}_{}", key, index);
        const auto read = [&](const std::string& part) {
            Tensor tensor;
            archive.read(name + part, tensor);
            return tensor;
        };
        tensors_[index].copy_(read(""));
        c10::IValue steps;
        if (!archive.try_read(name + "_steps", steps)) continue;
        const Tensor moments = read("_moments");
        auto state = std::make_unique<AdamParamState>();
        state->step(steps.toInt());
        state->exp_avg(moments[0].clone());
        state->exp_avg_sq(moments[1].clone());
        adam_.state()[key_in(adam_.state(), tensors_[index])] = std::move(state);
    }
}

}  // namespace skd::neuopt
