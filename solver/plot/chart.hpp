#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solver/plot/look.hpp"
#include "solver/plot/scale.hpp"

namespace skd::plot {

struct Datum {
    double x = 0;
    double y = 0;
    std::optional<Interval> spread;  // of y: a band around a line, or a bar through a lone marker
};

enum class Style : std::uint8_t {
    scatter,
    line,
    marked_line,
    step,  // each y holds until the next x, as on anytime curves and attainment surfaces
    marked_step,
};

/// Series of one name share a look and an entry of the legend, throughout a figure. A nameless one has no
/// entry.
struct Series {
    std::string name;
    std::vector<Datum> data;
    Style style = Style::scatter;
    std::optional<Look> look;
};

/// A Tukey box per category: quartiles, whiskers within 1.5 times their distance, and the values beyond.
struct BoxSeries {
    std::string name;
    std::vector<std::vector<double>> samples;
};

/// A bar per category, from zero.
struct BarSeries {
    std::string name;
    std::vector<double> values;
};

/// Boxes and bars need categories: those of `x`, or those of `y` to lie sideways, the first on top.
struct Chart {
    std::string title;
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::vector<BoxSeries> boxes;
    std::vector<BarSeries> bars;
    std::optional<double> aspect;  // of a map: how long a unit of x is drawn, in units of y
};

/// Charts side by side, over one legend. The default panel suits one column of a two-column paper.
struct Figure {
    std::vector<Chart> panels;
    int columns = 3;
    double panel_width = 400;
    double panel_height = 300;
};

[[nodiscard]] std::string to_svg(const Figure& figure);

/// What the x and y axes span.
[[nodiscard]] std::pair<Interval, Interval> shown_ranges(const Chart& chart);

/// Of values that are sorted and not none, interpolated as R does by default.
[[nodiscard]] double quantile(const std::vector<double>& sorted, double share);

}  // namespace skd::plot
