#pragma once

#include <functional>
#include <string>

namespace skd::neuopt {

/// The size of a trained matrix. In a new network its entries are uniform within 1 / sqrt(`fan`) of zero.
struct Shape {
    int rows = 0;
    int columns = 0;
    int fan = 0;
};

/// Gives a network its trained matrices by name, whether they are stored, new or being trained. within()
/// gives the supplier for one part of the network, whose names then begin with "part.".
template <class Tensor>
struct Supplier {
    std::function<Tensor(const std::string& name, Shape shape)> supply;
    std::string prefix;

    [[nodiscard]] Tensor operator()(const std::string& name, Shape shape) const {
        return supply(prefix + name, shape);
    }
    [[nodiscard]] Supplier within(const std::string& part) const { return {supply, prefix + part + '.'}; }
};

enum class Bias : std::uint8_t { none, some };

/// A fully connected layer, which is applied to each row of its input.
template <class Ops>
struct Linear {
    using Tensor = typename Ops::Tensor;

    Linear() = default;
    Linear(const Supplier<Tensor>& supply, const std::string& name, int in, int out, Bias has = Bias::some)
        : weight(supply(name + ".weight", {in, out, in})),
          bias(has == Bias::some ? supply(name + ".bias", {1, out, out}) : Tensor{}) {}

    [[nodiscard]] Tensor operator()(const Tensor& x) const { return Ops::affine(x, weight, bias); }

    Tensor weight;
    Tensor bias;
};

/// Two linear layers with a ReLU between them.
template <class Ops>
struct Perceptron {
    using Tensor = typename Ops::Tensor;

    Perceptron() = default;
    Perceptron(const Supplier<Tensor>& supply, int in, int middle, int out, Bias bias = Bias::some)
        : first(supply, "first", in, middle, bias), second(supply, "second", middle, out, bias) {}

    [[nodiscard]] Tensor operator()(const Tensor& x) const { return second(Ops::relu(first(x))); }

    Linear<Ops> first;
    Linear<Ops> second;
};

}  // namespace skd::neuopt
