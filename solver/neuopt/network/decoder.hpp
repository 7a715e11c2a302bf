#pragma once

#include "solver/neuopt/network/inputs.hpp"
#include "solver/neuopt/network/layers.hpp"

namespace skd::neuopt {

/// The recurrent dual-stream decoder: scores every stop for each choice of a turn.
template <class Ops>
class Decoder {
public:
    using Tensor = typename Ops::Tensor;
    using Index = typename Ops::Index;

    /// What it keeps between the choices of one turn.
    struct Notes {
        struct OfStream {
            Tensor added;       // a row per stop
            Tensor multiplied;  // a row per stop
            Tensor weights;
            Tensor state;
            Tensor input;
        };

        Tensor stops;
        Tensor context;  // of each stop, for its distance inputs
        std::vector<OfStream> streams;
    };

    Decoder(const Architecture& architecture, const Supplier<Tensor>& supply)
        : architecture_(architecture),
          first_state_(supply, "state", architecture.width, architecture.width),
          first_input_(supply("input", {1, architecture.width, architecture.width})) {
        if (architecture.streams != Streams::edges) add_stream(Streams::moves, supply.within("moves"));
        if (architecture.streams != Streams::moves) add_stream(Streams::edges, supply.within("edges"));
        if (architecture.uses_gire()) {
            hyper_ = {supply.within("hyper"), FeasibilityHistory::statistic_count, 8,
                      static_cast<int>(streams_.size()) * architecture.width};
        }
        if (architecture.distance_inputs) {
            constexpr int units = 32;
            context_ = {supply, "context", architecture.width, units};
            candidate_ = supply("candidate", {candidate_inputs, units, candidate_inputs});
            verdict_ = supply("verdict", {units, 1, units});
        }
    }

    [[nodiscard]] Notes begin(Tensor stops, const Tensor& statistics) const {
        Notes notes{std::move(stops)};
        const Tensor state = first_state_(Ops::mean_row(notes.stops));
        const Tensor all_weights = architecture_.uses_gire() ? hyper_(statistics) : Tensor{};
        for (const Stream& stream : streams_) {
            const int width = architecture_.width;
            const int first = static_cast<int>(notes.streams.size()) * width;
            notes.streams.push_back(
                {stream.added(notes.stops), stream.multiplied(notes.stops),
                 Ops::given(all_weights) ? Ops::columns(all_weights, first, width) : stream.weights, state,
                 first_input_});
        }
        if (architecture_.distance_inputs) notes.context = context_(notes.stops);
        return notes;
    }

    /// Takes in the last choice, and the source of the next edge.
    void follow(Notes& notes, const Index& choice, const Index& source) const {
        for (std::size_t index = 0; index < streams_.size(); ++index) {
            notes.streams[index].input =
                Ops::row(notes.stops, streams_[index].follows == Streams::moves ? choice : source);
        }
    }

    /// A column, with a row per stop.
    [[nodiscard]] Tensor next_logits(Notes& notes, const Tensor& candidates) const {
        Tensor scores;
        for (std::size_t index = 0; index < streams_.size(); ++index) {
            const Stream& stream = streams_[index];
            auto& own = notes.streams[index];
            own.state = next_state(stream, own.input, own.state);
            Tensor part = Ops::pointer(own.added, stream.shift(own.state), own.multiplied,
                                       stream.factor(own.state), own.weights);
            scores = index == 0 ? std::move(part) : Ops::sum(std::move(part), scores);
        }
        if (!architecture_.distance_inputs) return Ops::scaled(Ops::tanh(std::move(scores)), 6);
        // A teacher's logits span tens, which small weights would take long to reach.
        constexpr float gain = 4;
        const Tensor units = Ops::relu(Ops::affine(candidates, candidate_, notes.context));
        return Ops::scaled(Ops::affine(units, verdict_, scores), gain);
    }

private:
    struct Stream {
        Streams follows{};
        Linear<Ops> of_input;
        Linear<Ops> of_state;
        Linear<Ops> added;
        Linear<Ops> shift;
        Linear<Ops> multiplied;
        Linear<Ops> factor;
        Tensor weights;  // unless GIRE's hyper-network makes them
    };

    void add_stream(Streams follows, const Supplier<Tensor>& supply) {
        const int width = architecture_.width;
        const auto square = [&](const std::string& name) {
            return Linear<Ops>(supply, name, width, width, Bias::none);
        };
        streams_.push_back(
            {follows,
             {supply, "input", width, architecture_.gru ? 3 * width : width},
             architecture_.gru ? Linear<Ops>(supply, "state", width, 3 * width) : Linear<Ops>{},
             square("added"),
             square("shift"),
             square("multiplied"),
             square("factor"),
             architecture_.uses_gire() ? Tensor{} : supply("weights", {1, width, width})});
    }

    /// A GRU cell. Without it, a stream knows only its last input.
    [[nodiscard]] Tensor next_state(const Stream& stream, const Tensor& input, const Tensor& state) const {
        const Tensor of_input = stream.of_input(input);
        if (!architecture_.gru) return Ops::tanh(of_input);
        const Tensor of_state = stream.of_state(state);
        const auto third = [width = architecture_.width](const Tensor& all, int index) {
            return Ops::columns(all, index * width, width);
        };
        const Tensor reset = Ops::sigmoid(Ops::sum(third(of_state, 0), third(of_input, 0)));
        const Tensor kept = Ops::sigmoid(Ops::sum(third(of_state, 1), third(of_input, 1)));
        const Tensor fresh = Ops::tanh(Ops::sum(Ops::product(third(of_state, 2), reset), third(of_input, 2)));
        return Ops::between(fresh, state, kept);
    }

    Architecture architecture_;
    Linear<Ops> first_state_;
    Tensor first_input_;
    std::vector<Stream> streams_;
    Perceptron<Ops> hyper_;
    Linear<Ops> context_;
    Tensor candidate_;
    Tensor verdict_;
};

}  // namespace skd::neuopt
