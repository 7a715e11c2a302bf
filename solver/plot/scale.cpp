#include "solver/plot/scale.hpp"

#include <cmath>

#include <fmt/format.h>

namespace skd::plot {
namespace {

/// The smallest of 1, 2 or 5 times a power of ten that is no less than `least`.
double round_step(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * (1 - 1e-9)) return factor * power;
    }
    return 10 * power;
}

bool within(Interval range, double value) {
    const double slack = 1e-12 * std::abs(value);
    return value >= range.low - slack && value <= range.high + slack;
}

Interval with_margin(Interval data, double least_size) {
    if (data.low > data.high) return {0, 1};
    const double size = std::max({std::abs(data.low), std::abs(data.high), least_size});
    if (size == 0) return {-0.04, 1};
    const double margin = data.length() > 1e-11 * size ? 0.04 * data.length() : 0.05 * size;
    return {data.low - margin, data.high + margin};
}

}  // namespace

bool Axis::shows(double value) const { return std::abs(value) < 1e300 && (!log || value > 0); }

std::vector<Tick> linear_ticks(Interval range, double count) {
    // An interval of five steps or more always holds two multiples of the next round step.
    const double step = round_step(range.length() / std::max(count, 5.0));
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    const double first = std::ceil((range.low / step) - 1e-9);
    std::vector<Tick> ticks;
    for (int index = 0; (first + index) * step <= range.high + (1e-9 * step); ++index) {
        const double value = (first + index) * step;
        const bool plain = decimals <= 6 && step < 1e9;
        ticks.push_back(
            {value, plain ? fmt::format("{:.{}f}", value, decimals) : fmt::format("{:.12g}", value)});
    }
    return ticks;
}

std::vector<Tick> log_ticks(Interval range, double count) {
    const double decades = std::log10(range.high / range.low);
    if (decades < 1) return linear_ticks(range, count);
    const int stride = static_cast<int>(std::ceil(decades / std::max(count, 2.0)));
    const bool roomy = 3 * decades <= count || decades < 2;
    std::vector<Tick> ticks;
    for (auto power = static_cast<int>(std::floor(std::log10(range.low)));
         power <= std::log10(range.high) + 1e-9; ++power) {
        for (int digit = 1; digit <= (stride == 1 ? 9 : 1); ++digit) {
            const double value = digit * std::pow(10.0, power);
            const bool named = digit == 1 ? power % stride == 0 : roomy && (digit == 2 || digit == 5);
            if (within(range, value)) ticks.push_back({value, named ? fmt::format("{:g}", value) : ""});
        }
    }
    return ticks;
}

Interval shown_range(const Axis& axis, Interval data) {
    if (!axis.categories.empty()) return {-0.5, static_cast<double>(axis.categories.size()) - 0.5};
    for (const auto& limit : {axis.low, axis.high}) {
        if (limit && axis.shows(*limit)) data.include(*limit);
    }
    if (axis.log && data.low <= data.high) data = {std::log10(data.low), std::log10(data.high)};
    Interval range = with_margin(data, axis.log ? 1 : 0);
    if (axis.log) range = {std::pow(10.0, range.low), std::pow(10.0, range.high)};
    const Interval limited{axis.low.value_or(range.low), axis.high.value_or(range.high)};
    return limited.length() > 0 && axis.shows(limited.low) && axis.shows(limited.high) ? limited : range;
}

double Scale::operator()(double value) const {
    const double share = log ? std::log(value / range.low) / std::log(range.high / range.low)
                             : (value - range.low) / range.length();
    return low_pixel + (share * (high_pixel - low_pixel));
}

}  // namespace skd::plot
