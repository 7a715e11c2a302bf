#pragma once

#include <array>

#include "solver/neuopt/network/matrix.hpp"

// The paper's synthetic attention, in which a small network mixes the scores of features and of positions.
// It is worked out for a block of queries at a time, with no table of all pairs. Each lane of a vector is one
// query, so nothing is summed across lanes and every vector width gives the same bits.
namespace skd::neuopt {

inline constexpr int heads = 4;
inline constexpr int mixer_width = 2 * heads;
/// The mixer takes a pair's score by each head, its positional score by each head, and its closeness.
inline constexpr int pair_inputs = (2 * heads) + 1;

/// The two small layers that turn a pair's inputs into a logit per head. The second needs no bias, as the
/// softmax would cancel it.
template <class Number>
struct Mixer {
    std::array<std::array<Number, mixer_width>, pair_inputs> first{};
    std::array<Number, mixer_width> bias{};
    std::array<std::array<Number, heads>, mixer_width> second{};
};

/// Views of one layer's inputs, for one instance. The matrices must outlive it.
struct AttentionInputs {
    int vertices = 0;
    int width = 0;
    Rows<const float> projected;   // a row per vertex: its query, key and value
    Rows<const float> positional;  // a row per head and key, with a column per query; padded
    Rows<const float> closeness;   // a row per key; padded; none in the paper's network
    Mixer<float> mixer;

    [[nodiscard]] int head_width() const { return width / heads; }
    [[nodiscard]] const float* key(int vertex) const { return projected[vertex] + width; }
    [[nodiscard]] const float* value(int vertex) const { return key(vertex) + width; }
};

/// Copies a mixer's weights. `first` has `rows` rows: one fewer than pair_inputs if there is no closeness.
[[nodiscard]] Mixer<float> mixer_of(Rows<const float> first, int rows, const float* bias,
                                    Rows<const float> second);

/// Writes a row of `width` per vertex: the sum of the values by each head's attention weights.
void attend(const AttentionInputs& inputs, Rows<float> attended);

/// The attention of as many queries as `F`, a type of Floats, has lanes. Training shares it for gradients.
template <class F>
class QueryBlock {
public:
    using PerHead = std::array<F, heads>;

    explicit QueryBlock(const AttentionInputs& inputs)
        : inputs_(&inputs), queries_(inputs.width, F::lanes), weights_(inputs.vertices * heads, F::lanes) {}

    /// ActionRecords to the queries from `first` on, and works out their weights.
    void begin_at(int first) {
        first_ = first;
        gather(inputs_->projected, queries_);
        PerHead top;
        top.fill(F::all(-1e30F));
        for (int key = 0; key < inputs_->vertices; ++key) {
            const PerHead logits = layer(hidden(pair(key)), inputs_->mixer.second);
            for (int head = 0; head < heads; ++head) top[head] = max(top[head], logits[head]);
            set_weights(key, [&](int head) { return logits[head]; });
        }
        PerHead total{};
        for (int key = 0; key < inputs_->vertices; ++key) {
            set_weights(key, [&](int head) {
                const F power = exp(weight(key, head) - top[head]);
                total[head] += power;
                return power;
            });
        }
        for (F& sum : total) sum = F::all(1) / sum;
        for (int key = 0; key < inputs_->vertices; ++key) {
            set_weights(key, [&](int head) { return weight(key, head) * total[head]; });
        }
    }

    /// The attention weights, with a row per key and head and a lane per query.
    [[nodiscard]] const Matrix& weights() const { return weights_; }
    [[nodiscard]] F weight(int key, int head) const { return F::load(weights_[(key * heads) + head]); }

    /// The dot products of each head's part of `row` with that of `vectors`, which gather() has filled.
    [[nodiscard]] PerHead by_head(const Matrix& vectors, const float* row) const {
        PerHead sums{};
        const int size = inputs_->head_width();
        const Rows<const float> columns{vectors[0], widest_lanes};
        for (int term = 0; term < size; ++term) {
            for (int head = 0; head < heads; ++head) {
                sums[head] += F::load(columns[(head * size) + term]) * row[(head * size) + term];
            }
        }
        return sums;
    }

    /// The mixer's inputs for this key with each query.
    [[nodiscard]] std::array<F, pair_inputs> pair(int key) const {
        std::array<F, pair_inputs> values{};
        const PerHead scores = by_head(queries_, inputs_->key(key));
        for (int head = 0; head < heads; ++head) {
            values[head] = scores[head];
            values[heads + head] = F::load(inputs_->positional[(head * inputs_->vertices) + key] + first_);
        }
        if (inputs_->closeness.first != nullptr) values.back() = F::load(inputs_->closeness[key] + first_);
        return values;
    }

    /// The mixer's first layer.
    [[nodiscard]] std::array<F, mixer_width> hidden(const std::array<F, pair_inputs>& values) const {
        std::array<F, mixer_width> units = layer(values, inputs_->mixer.first);
        for (int unit = 0; unit < mixer_width; ++unit)
            units[unit] = relu(units[unit] + inputs_->mixer.bias[unit]);
        return units;
    }

    /// Copies this block's rows, each into a lane of `vectors`. Lanes past the last vertex are zero.
    void gather(Rows<const float> rows, Matrix& vectors) const {
        for (int lane = 0; lane < F::lanes; ++lane) {
            const bool real = first_ + lane < inputs_->vertices;
            for (int column = 0; column < inputs_->width; ++column) {
                vectors[column][lane] = real ? rows[first_ + lane][column] : 0;
            }
        }
    }

    /// Writes this block's `rows`: the sum over the keys of their row of `terms` times `factor(key, head)`.
    template <class Factor>
    void write_sums(const Factor& factor, Rows<const float> terms, Rows<float> rows) const {
        constexpr int together = 4;
        for (int column = 0; column < inputs_->width; column += together) {
            const int head = column / inputs_->head_width();
            std::array<F, together> sums{};
            for (int key = 0; key < inputs_->vertices; ++key) {
                const F share = factor(key, head);
                for (int next = 0; next < together; ++next) sums[next] += share * terms[key][column + next];
            }
            std::array<std::array<float, F::lanes>, together> values{};
            for (int next = 0; next < together; ++next) sums[next].store(values[next].data());
            for (int lane = 0; lane < std::min(F::lanes, inputs_->vertices - first_); ++lane) {
                for (int next = 0; next < together; ++next)
                    rows[first_ + lane][column + next] = values[next][lane];
            }
        }
    }

private:
    template <std::size_t In, std::size_t Out>
    static std::array<F, Out> layer(const std::array<F, In>& values,
                                    const std::array<std::array<float, Out>, In>& weights) {
        std::array<F, Out> sums{};
#pragma GCC unroll 16
        for (std::size_t in = 0; in < In; ++in) {
#pragma GCC unroll 16
            for (std::size_t out = 0; out < Out; ++out) sums[out] += values[in] * weights[in][out];
        }
        return sums;
    }

    template <class Value>
    void set_weights(int key, const Value& value) {
        float* const row = weights_[key * heads];
#pragma GCC unroll 4
        for (std::ptrdiff_t head = 0; head < heads; ++head)
            value(static_cast<int>(head)).store(row + (head * widest_lanes));
    }

    const AttentionInputs* inputs_;
    int first_ = 0;
    Matrix queries_;  // a row per column of the queries
    Matrix weights_;  // a row per key and head
};

/// As attend(), in vectors of one width.
template <class F>
void attend_in(const AttentionInputs& inputs, Rows<float> attended) {
    QueryBlock<F> block(inputs);
    for (int first = 0; first < inputs.vertices; first += F::lanes) {
        block.begin_at(first);
        block.write_sums([&](int key, int head) { return block.weight(key, head); },
                         inputs.projected.from(0, 2 * inputs.width), attended);
    }
}

}  // namespace skd::neuopt
