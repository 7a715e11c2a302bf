#pragma once

#include <map>

#include "solver/plot/chart.hpp"

namespace skd::plot {

/// Gives each name in a figure its look, and lays the names out in centred rows.
class Legend {
public:
    /// Rows wrap at `width`, which grows if a single name needs more.
    Legend(const Figure& figure, double width);

    /// A name that has no entry gets the first look.
    [[nodiscard]] Look look_of(const std::string& name) const;
    [[nodiscard]] double width() const { return width_; }
    [[nodiscard]] double height() const;
    void draw(Svg& svg, double top) const;

private:
    struct Entry {
        std::string name;
        Look look;
        std::optional<Style> style;  // none for boxes
        int row = 0;
        double left = 0;
    };

    void add(const std::string& name, std::optional<Style> style, const std::optional<Look>& look);

    std::vector<Entry> entries_;
    std::map<std::string, std::size_t> indices_;  // among the entries, by name
    std::vector<double> row_widths_;
    std::size_t looks_given_ = 0;
    double width_;
};

[[nodiscard]] constexpr bool has_markers(Style style) { return style != Style::line && style != Style::step; }

/// Markers already tell series apart, so the line through them is thin and solid.
[[nodiscard]] constexpr Stroke stroke_for(Style style, const Look& look) {
    return has_markers(style) ? Stroke{look.stroke.colour, 0.7 * look.stroke.width} : look.stroke;
}

}  // namespace skd::plot
