#include <numeric>
#include <utility>

#include <ATen/Parallel.h>
#include <torch/autograd.h>

#include "solver/neuopt/network/attention.hpp"
#include "solver/neuopt/train/torch_ops.hpp"
#include "solver/support/threads.hpp"

namespace skd::neuopt {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// The gradient of the loss by each of the AttentionInputs, laid out as those are.
struct AttentionGradient {
    Rows<float> projected;   // is written
    Rows<float> positional;  // is added to
    Mixer<float> mixer;      // is added to
};

/// Carries the gradient of attend()'s output back to its inputs, for one instance. It works out the attention
/// weights again, which is faster than keeping them. A name `of_x` is the gradient of the loss by x.
template <class F>
class AttentionBackward {
public:
    AttentionBackward(const AttentionInputs& inputs, Rows<const float> of_attended,
                      AttentionGradient& gradient)
        : inputs_(&inputs),
          gradient_(&gradient),
          block_(inputs),
          of_attended_(inputs.vertices, inputs.width + widest_lanes),
          of_block_(inputs.width, F::lanes),
          by_pair_(inputs.vertices * heads, F::lanes),
          of_keys_(heads * inputs.vertices, inputs.head_width()),
          of_values_(of_keys_) {
        for (int vertex = 0; vertex < inputs.vertices; ++vertex)
            std::copy_n(of_attended[vertex], inputs.width, of_attended_[vertex]);
    }

    void run() {
        for (int first = 0; first < inputs_->vertices; first += F::lanes) {
            block_.begin_at(first);
            block_.gather(std::as_const(of_attended_).view(), of_block_);
            const PerHead mean = find_of_weights();
            for (int key = 0; key < inputs_->vertices; ++key) find_of_scores(key, first, mean);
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
        for (int key = 0; key < inputs_->vertices; ++key) {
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
            float* const positional = gradient_->positional[(head * inputs_->vertices) + key] + first;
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
        const int queries = std::min(F::lanes, inputs_->vertices - first);
        for (int head = 0; head < heads; ++head) {
            add_product(
                sums.view().from(head * inputs_->vertices, 0), {factors[head], heads * factors.stride()},
                terms.from(first, head * inputs_->head_width()), {inputs_->vertices, queries, sums.stride()});
        }
    }

    void write_keys_and_values() const {
        const int size = inputs_->head_width();
        for (int head = 0; head < heads; ++head) {
            for (int vertex = 0; vertex < inputs_->vertices; ++vertex) {
                float* const key = gradient_->projected.from(vertex, inputs_->width + (head * size)).first;
                std::copy_n(of_keys_[(head * inputs_->vertices) + vertex], size, key);
                std::copy_n(of_values_[(head * inputs_->vertices) + vertex], size, key + inputs_->width);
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

/// The rows of a contiguous tensor's `index`-th matrix.
template <class Number = const float>
Rows<Number> rows_of(const Tensor& tensor, int index = 0) {
    if (tensor.numel() == 0) return {};
    return {tensor.data_ptr<float>() + (index * tensor.stride(0)), static_cast<int>(tensor.size(-1))};
}

/// The arguments of attend_fused(), in the order in which they are saved for the backward pass.
enum Saved : std::uint8_t { projections, positionals, closenesses, mixer_first, mixer_bias, mixer_second };

AttentionInputs attention_inputs(const variable_list& saved, int instance) {
    const auto size = [&](Saved which, int axis) { return static_cast<int>(saved[which].size(axis)); };
    const auto rows = [&](Saved which, int index = 0) { return rows_of(saved[which], index); };
    const auto mixer =
        mixer_of(rows(mixer_first), size(mixer_first, 0), rows(mixer_bias)[0], rows(mixer_second));
    return {size(projections, 1), size(projections, 2) / 3,    rows(projections, instance),
            rows(positionals),    rows(closenesses, instance), mixer};
}

/// Calls `work(instance, share)`. An instance's share is fixed, so that sums do not depend on timing.
template <class Work>
void share_out(std::int64_t instances, int shares, const Work& work) {
    Team(shares).run(shares, [&](int share, int /*member*/) {
        for (int instance = share; instance < instances; instance += shares) work(instance, share);
    });
}

struct FusedAttention : torch::autograd::Function<FusedAttention> {
    static Tensor forward(AutogradContext* context, const Tensor& projected, const Tensor& positional,
                          const Tensor& closeness, const Tensor& first, const Tensor& bias,
                          const Tensor& second) {
        const variable_list saved{projected, positional, closeness, first, bias, second};
        context->save_for_backward(saved);
        Tensor attended = torch::empty({projected.size(0), projected.size(1), projected.size(2) / 3});
        share_out(projected.size(0), at::get_num_threads(), [&](int instance, int /*share*/) {
            attend(attention_inputs(saved, instance), rows_of<float>(attended, instance));
        });
        return attended;
    }

    static variable_list backward(AutogradContext* context, const variable_list& of_outputs) {
        const variable_list saved = context->get_saved_variables();
        const Tensor of_attended = of_outputs[0].contiguous();
        const int shares = at::get_num_threads();
        const Tensor of_projected = torch::empty_like(saved[projections]);
        const Tensor of_positional = torch::zeros_like(saved[positionals]).repeat({shares, 1, 1});
        std::vector<AttentionGradient> gradients(shares);
        share_out(of_projected.size(0), shares, [&](int instance, int share) {
            AttentionGradient& gradient = gradients[share];
            gradient.projected = rows_of<float>(of_projected, instance);
            gradient.positional = rows_of<float>(of_positional, share);
            const AttentionInputs inputs = attention_inputs(saved, instance);
            const auto of_rows = rows_of(of_attended, instance);
            on_widest_floats([&]<class F>() { AttentionBackward<F>(inputs, of_rows, gradient).run(); });
        });
        const auto total = [&](auto part, Saved like) {
            Tensor sum = torch::zeros_like(saved[like]);
            for (AttentionGradient& gradient : gradients)
                sum += torch::from_blob(&(gradient.mixer.*part), sum.sizes());
            return sum;
        };
        const Tensor of_first = total(&Mixer<float>::first, mixer_first);
        const Tensor of_bias = total(&Mixer<float>::bias, mixer_bias);
        const Tensor of_second = total(&Mixer<float>::second, mixer_second);
        return {of_projected, of_positional.sum(0), {}, of_first, of_bias, of_second};
    }
};

Tensor padded_rows(const Tensor& x) {
    const auto columns = static_cast<int>(x.size(-1));
    return torch::constant_pad_nd(x, {0, padded(columns) - columns}).contiguous();
}

}  // namespace

Tensor attend_fused(const Tensor& projected, const Tensor& positional, const Tensor& closeness,
                    const Tensor& first, const Tensor& bias, const Tensor& second) {
    return FusedAttention::apply(projected.contiguous(), padded_rows(positional),
                                 closeness.defined() ? padded_rows(closeness) : torch::empty({0}), first,
                                 bias, second);
}

}  // namespace skd::neuopt
