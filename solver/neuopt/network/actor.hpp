#pragma once

#include "solver/neuopt/network/attention.hpp"
#include "solver/neuopt/network/features.hpp"
#include "solver/neuopt/network/layers.hpp"

// NeuOpt's policy network. It is written once, over a set of operations `Ops`: MatrixOps to search, and
// TorchOps to train. The names that it asks its Supplier for are the keys of stored weights.
namespace skd::neuopt {

/// Turns an observation into an embedding of each vertex, by layers of synthetic attention.
template <class Ops>
class Encoder {
public:
    using Tensor = typename Ops::Tensor;

    Encoder(const Architecture& architecture, const Supplier<Tensor>& supply) {
        const int width = architecture.width;
        embedding_ = {supply.within("embedding"), vertex_feature_count(architecture), width / 2, width};
        position_query_ = supply("place.query", {width, width, width / heads});
        position_key_ = supply("place.key", {width, width, width / heads});
        const int mixer_inputs = architecture.distance_inputs ? pair_inputs : pair_inputs - 1;
        for (int index = 0; index < architecture.layers; ++index) {
            const Supplier<Tensor> layer = supply.within("layer" + std::to_string(index));
            layers_.push_back({layer("projection", {width, 3 * width, width / heads}),
                               {layer.within("mixer"), mixer_inputs, mixer_width, heads},
                               layer("output", {width, width, width}),
                               {layer.within("feed"), width, width, width, Bias::none}});
        }
    }

    /// Each head's score for each pair of positions, from positional_encoding(). As vertices are fed in the
    /// order of the cycle, one table serves every cycle of a size.
    [[nodiscard]] Tensor positional_scores(const Tensor& encoding) const {
        const Tensor queries = Ops::affine(encoding, position_query_, {});
        return Ops::head_products(queries, Ops::affine(encoding, position_key_, {}));
    }

    /// The embeddings, with a row per position. `positional` is from positional_scores().
    [[nodiscard]] Tensor operator()(const Observation<Tensor>& observation, const Tensor& positional) const {
        Tensor embeddings = embedding_(observation.vertices);
        for (const auto& [projection, mixer, output, feed_forward] : layers_) {
            const Tensor projected = Ops::affine(embeddings, projection, {});
            const Tensor attended = Ops::attend(projected, positional, observation.closeness,
                                                mixer.first.weight, mixer.first.bias, mixer.second.weight);
            embeddings = Ops::normalised(Ops::affine(attended, output, embeddings));
            embeddings = Ops::normalised(Ops::sum(feed_forward(embeddings), embeddings));
        }
        return embeddings;
    }

private:
    struct Layer {
        Tensor projection;  // to queries, keys and values
        Perceptron<Ops> mixer;
        Tensor output;
        Perceptron<Ops> feed_forward;
    };

    Perceptron<Ops> embedding_;
    Tensor position_query_;
    Tensor position_key_;
    std::vector<Layer> layers_;
};

/// The paper's recurrent dual-stream decoder, which gives the logits of each basis move of an action. Call
/// begin() once per action, next_logits() for each move, and follow() between two moves.
template <class Ops>
class Decoder {
public:
    using Tensor = typename Ops::Tensor;
    using Index = typename Ops::Index;

    /// What the decoder keeps between the moves of one action.
    struct Memory {
        struct OfStream {
            Tensor added;       // a row per position
            Tensor multiplied;  // a row per position
            Tensor weights;
            Tensor hidden;
            Tensor input;
        };

        Tensor embeddings;
        Tensor context;  // what the guided network adds to each candidate's features
        std::vector<OfStream> streams;
    };

    Decoder(const Architecture& architecture, const Supplier<Tensor>& supply)
        : architecture_(architecture),
          first_hidden_(supply, "state", architecture.width, architecture.width),
          first_input_(supply("input", {1, architecture.width, architecture.width})) {
        if (architecture.streams != Streams::edges) add_stream(Streams::moves, supply.within("moves"));
        if (architecture.streams != Streams::moves) add_stream(Streams::edges, supply.within("edges"));
        if (architecture.uses_gire()) {
            const int all_weights = static_cast<int>(streams_.size()) * architecture.width;
            hypernetwork_ = {supply.within("hyper"), FeasibilityHistory::statistic_count, 8, all_weights};
        }
        if (architecture.distance_inputs) {
            constexpr int units = 32;
            context_ = {supply, "context", architecture.width, units};
            candidate_ = supply("candidate", {candidate_feature_count, units, candidate_feature_count});
            output_ = supply("verdict", {units, 1, units});
        }
    }

    /// Takes the encoder's output and Observation::statistics.
    [[nodiscard]] Memory begin(Tensor embeddings, const Tensor& statistics) const {
        Memory memory{std::move(embeddings)};
        const Tensor hidden = first_hidden_(Ops::mean_row(memory.embeddings));
        const bool gire = architecture_.uses_gire();
        const Tensor all_weights = gire ? hypernetwork_(statistics) : Tensor{};
        for (const Stream& stream : streams_) {
            const int first = static_cast<int>(memory.streams.size()) * architecture_.width;
            Tensor weights = gire ? Ops::columns(all_weights, first, architecture_.width) : stream.weights;
            memory.streams.push_back({stream.added(memory.embeddings), stream.multiplied(memory.embeddings),
                                      std::move(weights), hidden, first_input_});
        }
        if (architecture_.distance_inputs) memory.context = context_(memory.embeddings);
        return memory;
    }

    /// Takes in the move that was drawn, and the source of the next edge.
    void follow(Memory& memory, const Index& move, const Index& source) const {
        for (std::size_t index = 0; index < streams_.size(); ++index) {
            const Index& followed = streams_[index].follows == Streams::moves ? move : source;
            memory.streams[index].input = Ops::row(memory.embeddings, followed);
        }
    }

    /// One column, with a row per position. `candidates` are from candidate_features().
    [[nodiscard]] Tensor next_logits(Memory& memory, const Tensor& candidates) const {
        Tensor scores;
        for (std::size_t index = 0; index < streams_.size(); ++index) {
            const Stream& stream = streams_[index];
            auto& own = memory.streams[index];
            own.hidden = next_hidden(stream, own.input, own.hidden);
            Tensor part = Ops::pointer(own.added, stream.shift(own.hidden), own.multiplied,
                                       stream.factor(own.hidden), own.weights);
            scores = index == 0 ? std::move(part) : Ops::sum(std::move(part), scores);
        }
        if (!architecture_.distance_inputs) return Ops::scaled(Ops::tanh(std::move(scores)), 6);
        const Tensor units = Ops::relu(Ops::affine(candidates, candidate_, memory.context));
        // The teacher's logits span tens, which small weights would take long to reach.
        return Ops::scaled(Ops::affine(units, output_, scores), 4);
    }

private:
    struct Stream {
        Streams follows{};
        Linear<Ops> of_input;
        Linear<Ops> of_hidden;
        // The terms of Ops::pointer().
        Linear<Ops> added;
        Linear<Ops> shift;
        Linear<Ops> multiplied;
        Linear<Ops> factor;
        Tensor weights;  // unless GIRE's hypernetwork makes them
    };

    void add_stream(Streams follows, const Supplier<Tensor>& supply) {
        const int width = architecture_.width;
        const auto square = [&](const char* name) {
            return Linear<Ops>(supply, name, width, width, Bias::none);
        };
        Stream stream{follows,         {}, {}, square("added"), square("shift"), square("multiplied"),
                      square("factor")};
        stream.of_input = {supply, "input", width, architecture_.gru ? 3 * width : width};
        if (architecture_.gru) stream.of_hidden = {supply, "state", width, 3 * width};
        if (!architecture_.uses_gire()) stream.weights = supply("weights", {1, width, width});
        streams_.push_back(std::move(stream));
    }

    /// A gated recurrent unit. Without it, a stream knows only its last input.
    [[nodiscard]] Tensor next_hidden(const Stream& stream, const Tensor& input, const Tensor& hidden) const {
        const Tensor of_input = stream.of_input(input);
        if (!architecture_.gru) return Ops::tanh(of_input);
        const Tensor of_hidden = stream.of_hidden(hidden);
        const int width = architecture_.width;
        const auto gate = [&](const Tensor& all, int index) {
            return Ops::columns(all, index * width, width);
        };
        const Tensor reset = Ops::sigmoid(Ops::sum(gate(of_hidden, 0), gate(of_input, 0)));
        const Tensor update = Ops::sigmoid(Ops::sum(gate(of_hidden, 1), gate(of_input, 1)));
        const Tensor fresh = Ops::tanh(Ops::sum(Ops::product(gate(of_hidden, 2), reset), gate(of_input, 2)));
        return Ops::lerp(fresh, hidden, update);
    }

    Architecture architecture_;
    Linear<Ops> first_hidden_;
    Tensor first_input_;
    std::vector<Stream> streams_;
    Perceptron<Ops> hypernetwork_;
    // The guided network's layers for the features of a candidate.
    Linear<Ops> context_;
    Tensor candidate_;
    Tensor output_;
};

/// The whole policy network. It takes all of its tensors from `supply` while it is constructed.
template <class Ops>
struct Actor {
    Actor(const Architecture& architecture, const Supplier<typename Ops::Tensor>& supply)
        : encoder(architecture, supply.within("encoder")), decoder(architecture, supply.within("decoder")) {}

    Encoder<Ops> encoder;
    Decoder<Ops> decoder;
};

}  // namespace skd::neuopt
