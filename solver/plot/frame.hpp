#pragma once

#include "solver/plot/chart.hpp"

namespace skd::plot {

/// A chart's title, axes and grid, fitted into its part of a drawing.
class Frame {
public:
    /// `chart` must outlive the frame.
    Frame(const Chart& chart, const Rectangle& panel);

    [[nodiscard]] Pixel at(double x, double y) const { return {x_(x), y_(y)}; }
    /// The part of the panel that lies inside the axes.
    [[nodiscard]] Rectangle area() const;
    /// The value of the value axis that is nearest to zero. A band ends there if its own end cannot be shown.
    [[nodiscard]] double baseline() const;

    /// The grid goes beneath the data. The axes, with their labels and the title, go above.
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
