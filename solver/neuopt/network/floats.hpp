#pragma once

#include <cstdint>
#include <cstring>
#include <numbers>

#include "solver/support/cpu.hpp"

namespace skd::neuopt {

/// The number of floats in the widest vector of any processor.
inline constexpr int widest_lanes = 16;

/// A vector register. No operation mixes lanes or fuses roundings, so every width gives the same bits.
template <int Lanes>
struct Floats {
    static constexpr int lanes = Lanes;
    using Values [[gnu::vector_size(Lanes * sizeof(float))]] = float;
    using Bits [[gnu::vector_size(Lanes * sizeof(float))]] = std::int32_t;

    Values values;

    [[nodiscard]] static Floats all(float value) { return {value - Values{}}; }
    [[nodiscard]] static Floats load(const float* from) {
        Floats loaded;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        std::memcpy(&loaded.values, from, sizeof values);
        return loaded;
    }
    void store(float* to) const { std::memcpy(to, &values, sizeof values); }

    friend Floats operator+(const Floats& a, const Floats& b) { return {a.values + b.values}; }
    friend Floats operator-(const Floats& a, const Floats& b) { return {a.values - b.values}; }
    friend Floats operator*(const Floats& a, const Floats& b) { return {a.values * b.values}; }
    friend Floats operator/(const Floats& a, const Floats& b) { return {a.values / b.values}; }
    friend Floats operator*(const Floats& a, float b) { return {a.values * b}; }
    friend Floats operator+(const Floats& a, float b) { return {a.values + b}; }
    void operator+=(const Floats& other) { values += other.values; }

    /// Chooses lane by lane. It shifts the sign and does not compare, since g++ compares one lane at a time
    /// in code that is inlined into another instruction set.
    friend Floats either(const Floats& sign, const Floats& if_negative, const Floats& otherwise) {
        const Bits negative = (Bits)sign.values >> 31;
        return {(Values)(((Bits)if_negative.values & negative) | ((Bits)otherwise.values & ~negative))};
    }
    friend Floats relu(const Floats& x) { return either(x, all(0), x); }
    friend Floats max(const Floats& a, const Floats& b) { return either(a - b, b, a); }
    friend Floats min(const Floats& a, const Floats& b) { return either(a - b, a, b); }

    /// Good to about seven digits. The argument is first clamped to the range from -40 to 40.
    friend Floats exp(const Floats& wide) {
        const Floats x = min(max(wide, all(-40)), all(40));
        constexpr float rounder = 0x1.8p23F;  // leaves the nearest whole number in the low bits
        const Floats shifted = x * std::numbers::log2e_v<float> + rounder;
        const Floats doublings = shifted + -rounder;
        // ln 2 in two parts, of which the first multiplies exactly.
        const Floats rest = (x - doublings * (355.0F / 512)) + doublings * 2.12194440e-4F;
        Floats series = all(1.0F / 720);
        for (const float term : {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F})
            series = series * rest + term;
        const Bits exponent = ((Bits)shifted.values - (Bits)all(rounder).values) * (1 << 23);
        return {(Values)((Bits)series.values + exponent)};
    }
    friend Floats sigmoid(const Floats& x) { return all(1) / (exp(x * -1) + 1); }
    friend Floats tanh(const Floats& x) { return sigmoid(x * 2) * 2 + -1; }
};

struct FloatsKernel {
    template <int Lanes, class Kernel>
    static void run(const Kernel& kernel) {
        kernel.template operator()<Floats<Lanes>>();
    }
};

/// Calls `kernel<F>()` with the widest Floats that this processor has.
template <class Kernel>
void on_widest_floats(const Kernel& kernel) {
    widest_kernel<FloatsKernel, Kernel>()(kernel);
}

}  // namespace skd::neuopt
