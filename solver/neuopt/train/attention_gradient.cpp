#include "solver/neuopt/train/attention_gradient.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace skd::neuopt {
namespace {

template <class F>
class AttentionBackward {
public:
    AttentionBackward(const AttentionInputs& inputs, Rows<const float> of_attended,
                      AttentionGradient& gradient)
        : inputs_(&inputs),
          gradient_(&gradient),
          block_(inputs),
          of_attended_(inputs.stops, inputs.width + widest_lanes),
          of_block_(inputs.width, F::lanes),
          by_pair_(inputs.stops * heads, F::lanes),
          of_keys_(heads * inputs.stops, inputs.head_width()),
          of_values_(of_keys_) {
        for (int stop = 0; stop < inputs.stops; ++stop)
            std::copy_n(of_attended[stop], inputs.width, of_attended_[stop]);
    }

    void run() {
        for (int first = 0; first < inputs_->stops; first += F::lanes) {
            block_.begin_at(first);
            block_.gather(std::as_const(of_attended_).view(), of_block_);
            const PerHead mean = find_of_weights();
            for (int key = 0; key < inputs_->stops; ++key) find_of_scores(key, first, mean);
            block_.write_sums([&](int key, int head) { return by_pair(key, head); },
                              inputs_->projected.from(0, inputs_->width), gradient_->projected);
            add_over_queries(of_keys_, by_pair_, inputs_->projected, first);
            add_over_queries(of_values_, block_.weights(), std::as_const(of_attended_).view(), first);
        }
        write_keys_and_values();
        add_lanes(gradient_->mixer.first, of_mixer_.first);
        add_lanes(gradient_->mixer.bias, of_mixer_.bias);
        add_lanes(gradient_->mixer.second, of_mixer_.second);
    }

private:
    using PerHead = std::array<F, heads>;

    [[nodiscard]] F by_pair(int key, int head) const { return F::load(by_pair_[(key * heads) + head]); }

    /// Leaves the weights' gradient in by_pair_, and returns its weighted mean, which the softmax takes off.
    PerHead find_of_weights() {
        PerHead mean{};
        for (int key = 0; key < inputs_->stops; ++key) {
            const PerHead of_weights = block_.by_head(of_block_, inputs_->value(key));
            for (int head = 0; head < heads; ++head) {
                of_weights[head].store(by_pair_[(key * heads) + head]);
                mean[head] += of_weights[head] * block_.weight(key, head);
            }
        }
        return mean;
    }

    /// Goes back through the softmax and the mixer, and leaves the scores' gradient in by_pair_.
    void find_of_scores(int key, int first, const PerHead& mean) {
        PerHead of_logits{};
        for (int head = 0; head < heads; ++head) {
            of_logits[head] = block_.weight(key, head) * (by_pair(key, head) - mean[head]);
        }
        const auto pair = block_.pair(key);
        const auto hidden = block_.hidden(pair);
        auto of_hidden = back_through(inputs_->mixer.second, hidden, of_logits, of_mixer_.second);
        for (int unit = 0; unit < mixer_width; ++unit) {
            of_hidden[unit] = either(F::all(0) - hidden[unit], of_hidden[unit], F::all(0));
            of_mixer_.bias[unit] += of_hidden[unit];
        }
        const auto of_pair = back_through(inputs_->mixer.first, pair, of_hidden, of_mixer_.first);
        for (int head = 0; head < heads; ++head) {
            of_pair[head].store(by_pair_[(key * heads) + head]);
            float* const positional = gradient_->positional[(head * inputs_->stops) + key] + first;
            (F::load(positional) + of_pair[heads + head]).store(positional);
        }
    }

    template <std::size_t In, std::size_t Out>
    static std::array<F, In> back_through(const std::array<std::array<float, Out>, In>& weights,
                                          const std::array<F, In>& input, const std::array<F, Out>& of_output,
                                          std::array<std::array<F, Out>, In>& of_weights) {
        std::array<F, In> of_input{};
#pragma GCC unroll 16
        for (std::size_t in = 0; in < In; ++in) {
#pragma GCC unroll 16
            for (std::size_t out = 0; out < Out; ++out) {
                of_input[in] += of_output[out] * weights[in][out];
                of_weights[in][out] += of_output[out] * input[in];
            }
        }
        return of_input;
    }

    /// Adds to each head's and key's row of `sums` the block's `terms` times their `factors`.
    void add_over_queries(Matrix& sums, const Matrix& factors, Rows<const float> terms, int first) const {
        const int queries = std::min(F::lanes, inputs_->stops - first);
        for (int head = 0; head < heads; ++head) {
            add_product(sums.view().from(head * inputs_->stops, 0), {factors[head], heads * factors.stride()},
                        terms.from(first, head * inputs_->head_width()),
                        {inputs_->stops, queries, sums.stride()});
        }
    }

    void write_keys_and_values() const {
        const int size = inputs_->head_width();
        for (int head = 0; head < heads; ++head) {
            for (int stop = 0; stop < inputs_->stops; ++stop) {
                float* const key = gradient_->projected.from(stop, inputs_->width + (head * size)).first;
                std::copy_n(of_keys_[(head * inputs_->stops) + stop], size, key);
                std::copy_n(of_values_[(head * inputs_->stops) + stop], size, key + inputs_->width);
            }
        }
    }

    static void add_lanes(float& sum, const F& parts) {
        std::array<float, F::lanes> lanes{};
        parts.store(lanes.data());
        sum = std::accumulate(lanes.begin(), lanes.end(), sum);
    }
    template <class Sum, class Parts, std::size_t Size>
    static void add_lanes(std::array<Sum, Size>& sums, const std::array<Parts, Size>& parts) {
        for (std::size_t index = 0; index < Size; ++index) add_lanes(sums[index], parts[index]);
    }

    Mixer<F> of_mixer_;
    const AttentionInputs* inputs_;
    AttentionGradient* gradient_;
    QueryBlock<F> block_;
    Matrix of_attended_;  // with room for the last head's columns to be read as a whole vector
    Matrix of_block_;
    Matrix by_pair_;
    Matrix of_keys_;
    Matrix of_values_;
};

}  // namespace

void attend_backward(const AttentionInputs& inputs, Rows<const float> of_attended,
                     AttentionGradient& gradient) {
    on_widest_floats([&]<class F>() { AttentionBackward<F>(inputs, of_attended, gradient).run(); });
}

}  // namespace skd::neuopt
