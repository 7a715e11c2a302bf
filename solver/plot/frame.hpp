#pragma once

#include "solver/plot/chart.hpp"

namespace skd::plot {

/// A chart's title, axes and grid, fitted into its part of a drawing.
class Frame {
public:
    Frame(const Chart& chart, const Rectangle& panel);

    [[nodiscard]] Pixel at(double x, double y) const { return {x_(x), y_(y)}; }
    /// Inside the axes.
    [[nodiscard]] Rectangle area() const;
    /// Where bars start: at zero, or as near as the axis goes.
    [[nodiscard]] double baseline() const;

    void draw_grid(Svg& svg) const;
    void draw_axes(Svg& svg) const;

private:
    void fit(const Rectangle& area, Interval x_range, Interval y_range);
    [[nodiscard]] bool x_labels_collide() const;

    const Chart* chart_;
    Rectangle panel_;
    Scale x_;
    Scale y_;
    std::vector<Tick> x_ticks_;
    std::vector<Tick> y_ticks_;
    bool slanted_ = false;
};

[[nodiscard]] inline bool lies_sideways(const Chart& chart) { return !chart.y.categories.empty(); }

}  // namespace skd::plot
