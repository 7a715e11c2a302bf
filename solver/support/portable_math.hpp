#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

// The C library's exp and log round differently from one machine to the next, and one bit is enough to change
// a search. These use only operations that IEEE 754 fixes, and are good to about nine digits.
namespace skd::portable {

/// For positive, normal x.
[[nodiscard]] inline double log(double x) {
    const auto bits = std::bit_cast<std::int64_t>(x);
    const std::int64_t exponent = (bits - std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2)) >> 52;
    const auto mantissa = std::bit_cast<double>(bits - (exponent << 52));
    const double z = (mantissa - 1) / (mantissa + 1);
    const double q = z * z;
    const double series = 1 + q * (1.0 / 3 + q * (1.0 / 5 + q * (1.0 / 7 + q * (1.0 / 9))));
    return static_cast<double>(exponent) * std::numbers::ln2 + 2 * z * series;
}

[[nodiscard]] inline double exp(double x) {
    const double doublings = std::floor(x * std::numbers::log2e + 0.5);
    const double rest = x - doublings * std::numbers::ln2;
    double series = 1;
    for (int term = 9; term > 0; --term) series = 1 + series * rest / term;
    return std::ldexp(series, static_cast<int>(doublings));
}

/// Goes from `from` to `to` by equal ratios as `share` goes from 0 to 1.
[[nodiscard]] inline double geometric_between(double from, double to, double share) {
    return from * exp(share * log(to / from));
}

}  // namespace skd::portable
