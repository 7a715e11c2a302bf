#pragma once

#include <ranges>

#include <ATen/core/ivalue.h>
#include <torch/optim/adam.h>

#include "solver/neuopt/network/weights.hpp"
#include "solver/neuopt/train/torch_ops.hpp"

namespace skd::neuopt {

/// Owns the trained tensors of one network. It has those that its supplier() has been asked for.
class Parameters {
public:
    /// Each tensor begins as the matrix of its name in `start`, or at random if there is none.
    Parameters(std::map<std::string, Matrix> start, std::uint64_t seed, torch::Device device)
        : start_(std::move(start)), seed_(seed), device_(device) {}

    /// For the constructor of a network. It must not outlive this object.
    [[nodiscard]] Supplier<Tensor> supplier() {
        return {[this](const std::string& name, Shape shape) {
            // Each has its own seed, as compilers differ in the order in which they evaluate arguments.
            Hash seed = Hash().add(seed_);
            for (const char letter : name) seed.add(letter);
            Random random(seed.value());
            const Matrix values = start_.contains(name) ? start_.at(name) : random_matrix(shape, random);
            return tensors_[name] = tensor_of(values).to(device_).requires_grad_();
        }};
    }

    [[nodiscard]] const std::map<std::string, Tensor>& by_name() const { return tensors_; }
    /// In the order of their names, by which checkpoints number them.
    [[nodiscard]] std::vector<Tensor> all() const {
        const auto tensors = std::views::values(tensors_);
        return {tensors.begin(), tensors.end()};
    }

private:
    std::map<std::string, Matrix> start_;
    std::uint64_t seed_;
    torch::Device device_;
    std::map<std::string, Tensor> tensors_;
};

/// Adam, for the tensors that `parameters` has by now.
class Optimiser {
public:
    explicit Optimiser(const Parameters& parameters) : tensors_(parameters.all()), adam_(tensors_) {}

    /// Takes a step along the gradients so far, clipped to `largest_norm`, and clears them.
    /// Fails with Fault::bad_setting if they are not finite.
    void step(double rate, double largest_norm);

    /// Saves the tensors and Adam's state under names that begin with `key`. The state goes tensor by tensor,
    /// as what LibTorch 1 saves of an optimiser fails in LibTorch 2.
    void save(torch::serialize::OutputArchive& archive, const std::string& key) const;
    /// Throws one of LibTorch's exceptions if the archive lacks a tensor.
    void load(torch::serialize::InputArchive& archive, const std::string& key);

private:
    std::vector<Tensor> tensors_;
    torch::optim::Adam adam_;
};

}  // namespace skd::neuopt
