#include "solver/neuopt/train/fused_attention.hpp"

#include <ATen/Parallel.h>
#include <torch/autograd.h>

#include "solver/neuopt/train/attention_gradient.hpp"
#include "solver/support/threads.hpp"

namespace skd::neuopt {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// Of a contiguous tensor's `index`-th matrix.
template <class Number = const float>
Rows<Number> rows_of(const Tensor& tensor, int index = 0) {
    if (tensor.numel() == 0) return {};
    return {tensor.data_ptr<float>() + (index * tensor.stride(0)), static_cast<int>(tensor.size(-1))};
}

AttentionInputs attention_inputs(const variable_list& saved, int instance) {
    const Tensor& first = saved[3];
    return {
        static_cast<int>(saved[0].size(1)),
        static_cast<int>(saved[0].size(2) / 3),
        rows_of(saved[0], instance),
        rows_of(saved[1]),
        rows_of(saved[2], instance),
        mixer_of(rows_of(first), static_cast<int>(first.size(0)), rows_of(saved[4])[0], rows_of(saved[5]))};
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
        const Tensor of_projected = torch::empty_like(saved[0]);
        const Tensor of_positional = torch::zeros({shares, saved[1].size(0), saved[1].size(1)});
        std::vector<AttentionGradient> gradients(shares);
        share_out(of_projected.size(0), shares, [&](int instance, int share) {
            gradients[share].projected = rows_of<float>(of_projected, instance);
            gradients[share].positional = rows_of<float>(of_positional, share);
            attend_backward(attention_inputs(saved, instance), rows_of(of_attended, instance),
                            gradients[share]);
        });
        const auto total = [&](auto part, const Tensor& like) {
            Tensor sum = torch::zeros_like(like);
            for (AttentionGradient& gradient : gradients)
                sum += torch::from_blob(&(gradient.mixer.*part), like.sizes());
            return sum;
        };
        using Mixer = Mixer<float>;
        return {of_projected,
                of_positional.sum(0),
                {},
                total(&Mixer::first, saved[3]),
                total(&Mixer::bias, saved[4]),
                total(&Mixer::second, saved[5])};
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
