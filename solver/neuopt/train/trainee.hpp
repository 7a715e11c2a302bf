#pragma once

#include <ATen/core/ivalue.h>
#include <torch/optim/adam.h>

#include "solver/neuopt/train/parameters.hpp"

namespace skd::neuopt {

/// One network with its optimiser.
class Trainee {
public:
    explicit Trainee(const Parameters& parameters) : tensors_(parameters.all()), adam_(tensors_) {}

    /// Takes a step along the gradients so far, clipped to `largest_norm`, and clears them.
    void step(double rate, double largest_norm);

    /// Adam's state goes tensor by tensor, as what LibTorch 1 saves of an optimiser fails in LibTorch 2.
    void save(torch::serialize::OutputArchive& archive, const std::string& key) const;
    void load(torch::serialize::InputArchive& archive, const std::string& key);

private:
    std::vector<Tensor> tensors_;
    torch::optim::Adam adam_;
};

}  // namespace skd::neuopt
