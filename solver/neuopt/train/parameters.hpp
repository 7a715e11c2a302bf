#pragma once

#include "solver/neuopt/network/weights.hpp"
#include "solver/neuopt/train/torch_ops.hpp"

namespace skd::neuopt {

/// The trained tensors of one network, by name.
class Parameters {
public:
    /// Each starts as its namesake in `start`, or else at random.
    Parameters(std::map<std::string, Matrix> start, std::uint64_t seed, torch::Device device)
        : start_(std::move(start)), seed_(seed), device_(device) {}

    [[nodiscard]] Supplier<Tensor> supplier() {
        return {[this](const std::string& name, Shape shape) {
            // Its own seed, as compilers differ in the order in which they evaluate arguments.
            Hash seed = Hash().add(seed_);
            for (const char letter : name) seed.add(letter);
            Random random(seed.value());
            const Matrix values = start_.contains(name) ? start_.at(name) : random_matrix(shape, random);
            return tensors_[name] = tensor_of(values).to(device_).requires_grad_();
        }};
    }

    [[nodiscard]] const std::map<std::string, Tensor>& by_name() const { return tensors_; }
    [[nodiscard]] std::vector<Tensor> all() const {
        std::vector<Tensor> list;
        list.reserve(tensors_.size());
        for (const auto& [name, tensor] : tensors_) list.push_back(tensor);
        return list;
    }

private:
    std::map<std::string, Matrix> start_;
    std::uint64_t seed_;
    torch::Device device_;
    std::map<std::string, Tensor> tensors_;
};

}  // namespace skd::neuopt
