#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solver/plot/scale.hpp"
#include "solver/plot/svg.hpp"

// Charts as plain data: fill in a Figure, and to_svg() draws it.
namespace skd::plot {

/// Okabe and Ito's colours, which the colour-blind tell apart. Olive replaces their yellow, which is
/// too faint on white.
inline constexpr std::array<std::string_view, 8> palette{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                         "#e69f00", "#56b4e9", "#444444", "#999933"};

/// How a series is drawn. Its colour and dash are views, so their texts must outlive it.
struct Look {
    Stroke stroke;  // whose colour is also that of markers, bars and boxes
    Marker marker = Marker::circle;
    double radius = 3;
};

/// The default look of the series with that index. The first forty differ, and their markers and dashes also
/// tell them apart in grey print.
[[nodiscard]] constexpr Look nth_look(std::size_t index) {
    constexpr std::array<std::string_view, 5> dashes{"", "6 2.5", "2 2", "8 2 2 2", "4 4"};
    const std::size_t variant = index % dashes.size();
    return {{palette.at(index % palette.size()), 1.6, dashes.at(variant)}, static_cast<Marker>(variant)};
}

/// One point of a series, in the units of the axes.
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
    std::optional<Look> look;  // by default, the next nth_look()
};

/// A sample per category, each drawn as Tukey's box plot: a box between the quartiles, whiskers to the last
/// values within 1.5 box lengths of it, and a marker for each value beyond.
struct BoxSeries {
    std::string name;
    std::vector<std::vector<double>> samples;
};

/// One panel. Boxes stand at the categories of `x`. If `y` has categories they lie sideways, the first on
/// top.
struct Chart {
    std::string title;
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::vector<BoxSeries> boxes;
    std::optional<double> aspect;  // of a map: how long a unit of x is drawn, in units of y
};

/// Charts side by side, over one legend. The default panel suits one column of a two-column paper.
struct Figure {
    std::vector<Chart> panels;
    int columns = 3;
    double panel_width = 400;
    double panel_height = 300;
};

/// The figure as a whole SVG document. Values that an axis cannot show, such as NaN, are left out.
[[nodiscard]] std::string to_svg(const Figure& figure);

/// The ranges that the x and y axes will show, margins included.
[[nodiscard]] std::pair<Interval, Interval> shown_ranges(const Chart& chart);

/// The quantile of one or more sorted values, for a share from 0 to 1, interpolated as R does by default.
[[nodiscard]] double quantile(const std::vector<double>& sorted, double share);

}  // namespace skd::plot
