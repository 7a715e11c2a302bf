#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace skd::plot {

/// What a chart asks of one of its axes.
struct Axis {
    std::string label;
    bool log = false;
    std::optional<double> low;  // by default, the data's, with a margin
    std::optional<double> high;
    /// If there are any, the axis shows them in place of numbers, at 0, 1, 2...
    std::vector<std::string> categories;

    /// Whether the value can be drawn: it is finite, and above 0 if the axis is logarithmic.
    [[nodiscard]] bool shows(double value) const;
};

/// A range of values, which is empty until it includes one.
struct Interval {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void include(double value) { *this = {std::min(low, value), std::max(high, value)}; }
    [[nodiscard]] double length() const { return high - low; }
};

struct Tick {
    double value = 0;
    std::string label;  // empty for a minor tick
};

/// At most about `count` ticks at round numbers, with labels of equally many decimals.
[[nodiscard]] std::vector<Tick> linear_ticks(Interval range, double count);
/// Ticks at powers of ten and their multiples, of which about `count` have labels. The range is above 0.
[[nodiscard]] std::vector<Tick> log_ticks(Interval range, double count);

/// The range that an axis shows for the data, which may be one value or none. It always has a length.
[[nodiscard]] Interval shown_range(const Axis& axis, Interval data);

/// Turns values into pixels along one direction.
struct Scale {
    Interval range;
    bool log = false;
    double low_pixel = 0;
    double high_pixel = 0;

    [[nodiscard]] double operator()(double value) const;
};

}  // namespace skd::plot
