#include "solver/neuopt/train/critic.hpp"

#include "solver/neuopt/network/attention.hpp"

namespace skd::neuopt {

Critic::Critic(const Architecture& architecture, const Supplier<Tensor>& supply) {
    const int width = architecture.width;
    projection_ = supply("projection", {width, 3 * width, width / heads});
    output_ = supply("output", {width, width, width});
    feed_ = {supply.within("feed"), width, width, width};
    for (const auto& [layer, name] : {std::pair{&of_stop_, "stop"}, {&of_mean_, "mean"}}) {
        layer->weight = supply.within(name)("weight", {width, width / 2, width});
        layer->bias = supply.within(name)("bias", {1, width / 2, width});
    }
    for (int part = 0; part < reward_parts(architecture); ++part) {
        const auto head = supply.within("head" + std::to_string(part));
        const int inputs = width + 1 + (part == 1 ? FeasibilityHistory::statistic_count : 0);
        heads_.push_back({{head, "input", inputs, width}, {head, width, 64, 1}});
    }
}

/// Ordinary attention is synthetic attention whose mixer passes each score on, as relu(s) - relu(-s).
Tensor Critic::self_attention(const Tensor& stops) const {
    const auto options = stops.options();
    const Tensor same = torch::eye(heads, options);
    const Tensor both_signs = torch::cat({same, -same}, 1);
    const double scale = 1 / std::sqrt(static_cast<double>(stops.size(2)) / heads);
    return TorchOps::attend(stops.matmul(projection_),
                            torch::zeros({heads * stops.size(1), stops.size(1)}, options), {},
                            torch::cat({both_signs * scale, both_signs * 0}),
                            torch::zeros({1, mixer_width}, options), both_signs.t().contiguous());
}

Tensor Critic::operator()(const Tensor& encoded, const Tensor& bests, const Tensor& statistics) const {
    Tensor stops = encoded.detach();
    stops = TorchOps::normalised(TorchOps::affine(self_attention(stops), output_, stops));
    stops = TorchOps::normalised(stops + feed_(stops));
    stops = of_stop_(stops) + of_mean_(TorchOps::mean_row(stops));
    const Tensor pooled = torch::cat({stops.mean(1), stops.amax(1)}, 1);

    std::vector<Tensor> values;
    for (const Head& head : heads_) {
        const std::size_t part = values.size();
        std::vector<Tensor> inputs{pooled, bests.narrow(1, part == 2 ? 1 : 0, 1)};
        if (part == 1) inputs.push_back(statistics.squeeze(1));
        values.push_back(head.rest(torch::dropout(head.first(torch::cat(inputs, 1)).relu(), 0.001, true)));
    }
    return torch::cat(values, 1);
}

}  // namespace skd::neuopt
