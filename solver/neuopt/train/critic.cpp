#include "solver/neuopt/train/critic.hpp"

#include "solver/neuopt/network/attention.hpp"

namespace skd::neuopt {

Critic::Critic(const Architecture& architecture, const Supplier<Tensor>& supply) {
    const int width = architecture.width;
    projection_ = supply("projection", {width, 3 * width, width / heads});
    output_ = supply("output", {width, width, width});
    feed_ = {supply.within("feed"), width, width, width};
    for (const auto& [layer, name] : {std::pair{&of_vertex_, "stop"}, {&of_mean_, "mean"}}) {
        layer->weight = supply.within(name)("weight", {width, width / 2, width});
        layer->bias = supply.within(name)("bias", {1, width / 2, width});
    }
    for (int part = 0; part < reward_parts(architecture); ++part) {
        const auto head = supply.within("head" + std::to_string(part));
        const int inputs = width + 1 + (part == regulation_reward ? FeasibilityHistory::statistic_count : 0);
        heads_.push_back({{head, "input", inputs, width}, {head, width, 64, 1}});
    }
}

/// Ordinary attention is synthetic attention whose mixer passes each score on, as relu(s) - relu(-s).
Tensor Critic::self_attention(const Tensor& vertices) const {
    const auto options = vertices.options();
    const Tensor same = torch::eye(heads, options);
    const Tensor both_signs = torch::cat({same, -same}, 1);
    const double scale = 1 / std::sqrt(static_cast<double>(vertices.size(2)) / heads);
    const Tensor no_positions = torch::zeros({heads * vertices.size(1), vertices.size(1)}, options);
    const Tensor first = torch::cat({both_signs * scale, both_signs * 0});
    const Tensor no_bias = torch::zeros({1, mixer_width}, options);
    const Tensor second = both_signs.t().contiguous();
    return TorchOps::attend(vertices.matmul(projection_), no_positions, {}, first, no_bias, second);
}

Tensor Critic::operator()(const Tensor& embeddings, const Tensor& bests, const Tensor& statistics) const {
    Tensor vertices = embeddings.detach();
    vertices = TorchOps::normalised(TorchOps::affine(self_attention(vertices), output_, vertices));
    vertices = TorchOps::normalised(vertices + feed_(vertices));
    vertices = of_vertex_(vertices) + of_mean_(TorchOps::mean_row(vertices));
    const Tensor pooled = torch::cat({vertices.mean(1), vertices.amax(1)}, 1);

    std::vector<Tensor> values;
    for (const Head& head : heads_) {
        const std::size_t part = values.size();
        std::vector<Tensor> inputs{pooled, bests.narrow(1, part == bonus_reward ? 1 : 0, 1)};
        if (part == regulation_reward) inputs.push_back(statistics.squeeze(1));
        const Tensor hidden = head.first(torch::cat(inputs, 1)).relu();
        values.push_back(head.rest(torch::dropout(hidden, 0.001, true)));
    }
    return torch::cat(values, 1);
}

}  // namespace skd::neuopt
