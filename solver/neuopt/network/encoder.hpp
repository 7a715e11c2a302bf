#pragma once

#include "solver/neuopt/network/attention.hpp"
#include "solver/neuopt/network/inputs.hpp"
#include "solver/neuopt/network/layers.hpp"

namespace skd::neuopt {

/// Turns a scene into a vector per stop.
template <class Ops>
class Encoder {
public:
    using Tensor = typename Ops::Tensor;

    Encoder(const Architecture& architecture, const Supplier<Tensor>& supply)
        : embedding_(supply.within("embedding"), stop_inputs(architecture), architecture.width / 2,
                     architecture.width),
          place_query_(supply("place.query", per_head(architecture.width, 1))),
          place_key_(supply("place.key", per_head(architecture.width, 1))) {
        const int width = architecture.width;
        for (int index = 0; index < architecture.layers; ++index) {
            const Supplier<Tensor> part = supply.within("layer" + std::to_string(index));
            layers_.push_back({part("projection", per_head(width, 3)),
                               {part.within("mixer"), pair_inputs - (architecture.distance_inputs ? 0 : 1),
                                mixer_width, heads},
                               part("output", {width, width, width}),
                               {part.within("feed"), width, width, width, Bias::none}});
        }
    }

    /// From cyclic_positions(). Stops come in the order of the cycle, so it serves every cycle of a size.
    [[nodiscard]] Tensor positional_scores(const Tensor& positions) const {
        return Ops::head_products(Ops::affine(positions, place_query_, {}),
                                  Ops::affine(positions, place_key_, {}));
    }

    [[nodiscard]] Tensor operator()(const Scene<Tensor>& scene, const Tensor& positional) const {
        Tensor stops = embedding_(scene.stops);
        for (const Layer& layer : layers_) {
            const Tensor attended =
                Ops::attend(Ops::affine(stops, layer.projection, {}), positional, scene.closeness,
                            layer.mixer.first.weight, layer.mixer.first.bias, layer.mixer.second.weight);
            stops = Ops::normalised(Ops::affine(attended, layer.output, stops));
            stops = Ops::normalised(Ops::sum(layer.feed(stops), stops));
        }
        return stops;
    }

private:
    struct Layer {
        Tensor projection;  // to queries, keys and values
        Perceptron<Ops> mixer;
        Tensor output;
        Perceptron<Ops> feed;
    };

    static Shape per_head(int width, int matrices) { return {width, matrices * width, width / heads}; }

    Perceptron<Ops> embedding_;
    Tensor place_query_;
    Tensor place_key_;
    std::vector<Layer> layers_;
};

}  // namespace skd::neuopt
