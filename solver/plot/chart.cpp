#include "solver/plot/chart.hpp"

#include <cmath>

#include "solver/plot/frame.hpp"
#include "solver/plot/legend.hpp"

namespace skd::plot {
namespace {

std::vector<Pixel> joined(const std::vector<Pixel>& points, Style style) {
    if (style != Style::step && style != Style::marked_step) return points;
    std::vector<Pixel> stairs;
    for (const Pixel point : points) {
        if (!stairs.empty()) stairs.push_back({point.x, stairs.back().y});
        stairs.push_back(point);
    }
    return stairs;
}

/// Draws the data of one chart.
class Painter {
public:
    Painter(Svg& svg, const Chart& chart, const Frame& frame) : svg_(&svg), chart_(&chart), frame_(&frame) {}

    void paint(const Legend& legend) {
        const auto side_by_side = static_cast<double>(chart_->boxes.size());
        slot_width_ = std::min(0.8 / std::max(side_by_side, 1.0), 0.6);
        double offset = -slot_width_ * (side_by_side - 1) / 2;
        const std::size_t categories = (lies_sideways(*chart_) ? chart_->y : chart_->x).categories.size();
        for (const auto& [name, samples] : chart_->boxes) {
            for (std::size_t index = 0; index < std::min(samples.size(), categories); ++index)
                paint_box(static_cast<double>(index) + offset, samples[index],
                          legend.look_of(name).stroke.colour);
            offset += slot_width_;
        }
        for (const Series& series : chart_->series) {
            paint_series(series, series.look.value_or(legend.look_of(series.name)));
        }
    }

private:
    void paint_series(const Series& series, const Look& look) {
        std::vector<Pixel> points;
        std::vector<Pixel> lows;
        std::vector<Pixel> highs;
        for (const auto& [x, y, spread] : series.data) {
            if (!chart_->x.shows(x) || !chart_->y.shows(y)) continue;
            points.push_back(frame_->at(x, y));
            if (!spread || !chart_->y.shows(spread->high)) continue;
            lows.push_back(frame_->at(x, chart_->y.shows(spread->low) ? spread->low : frame_->baseline()));
            highs.push_back(frame_->at(x, spread->high));
        }
        if (series.style == Style::scatter) {
            for (std::size_t bar = 0; bar < lows.size(); ++bar)
                svg_->line(lows[bar], highs[bar], {look.stroke.colour});
        } else {
            std::vector<Pixel> band = joined(lows, series.style);
            highs = joined(highs, series.style);
            band.insert(band.end(), highs.rbegin(), highs.rend());
            svg_->polygon(band, {look.stroke.colour, 0.15});
            svg_->polyline(joined(points, series.style), stroke_for(series.style, look));
        }
        if (!has_markers(series.style) && points.size() > 1) return;
        // Markers shrink as a series grows past 25 points.
        const double crowding = std::clamp(std::pow(static_cast<double>(points.size()) / 25, 0.25), 1.0, 2.4);
        svg_->markers(points, look.marker, look.radius / crowding, {look.stroke.colour});
    }

    void paint_box(double centre, std::vector<double> box, std::string_view colour) {
        const Axis& value_axis = lies_sideways(*chart_) ? chart_->x : chart_->y;
        std::erase_if(box, [&](double value) { return !value_axis.shows(value); });
        if (box.empty()) return;
        std::ranges::sort(box);
        const Interval middle{quantile(box, 0.25), quantile(box, 0.75)};
        Interval whiskers = middle;
        std::vector<Pixel> outliers;
        for (const double value : box) {
            if (std::max(middle.low - value, value - middle.high) <= 1.5 * middle.length()) {
                whiskers.include(value);
            } else {
                outliers.push_back(at(centre, value));
            }
        }
        svg_->line(at(centre, whiskers.low), at(centre, middle.low), {colour});
        svg_->line(at(centre, whiskers.high), at(centre, middle.high), {colour});
        svg_->rectangle(slot(centre, middle.low, middle.high), {colour, 0.35}, {colour});
        const Rectangle median = slot(centre, quantile(box, 0.5), quantile(box, 0.5));
        svg_->line({median.left, median.top}, {median.right, median.bottom}, {colour, 2});
        svg_->markers(outliers, Marker::circle, 1.6, {colour, 0.7});
    }

    [[nodiscard]] Pixel at(double centre, double value) const {
        return lies_sideways(*chart_) ? frame_->at(value, centre) : frame_->at(centre, value);
    }

    [[nodiscard]] Rectangle slot(double centre, double from, double to) const {
        const Pixel one = at(centre - (0.44 * slot_width_), from);
        const Pixel other = at(centre + (0.44 * slot_width_), to);
        return {one.x, one.y, other.x, other.y};
    }

    Svg* svg_;
    const Chart* chart_;
    const Frame* frame_;
    double slot_width_ = 0;  // of one series within a category, which is 1 wide
};

void draw_panel(Svg& svg, const Chart& chart, const Rectangle& panel, const Legend& legend) {
    const Frame frame(chart, panel);
    const bool limited = chart.x.low || chart.x.high || chart.y.low || chart.y.high;
    frame.draw_grid(svg);
    if (limited) svg.begin_clip(frame.area());
    Painter(svg, chart, frame).paint(legend);
    if (limited) svg.end_clip();
    frame.draw_axes(svg);
}

}  // namespace

std::string to_svg(const Figure& figure) {
    const int count = static_cast<int>(figure.panels.size());
    const int columns = std::max(1, std::min(figure.columns, count));
    const int rows = (count + columns - 1) / columns;
    const Legend legend(figure, columns * figure.panel_width);
    Svg svg(legend.width(), (rows * figure.panel_height) + legend.height());
    const double indent = (legend.width() - (columns * figure.panel_width)) / 2;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const double left = indent + ((index % columns) * figure.panel_width);
        const double top = row * figure.panel_height;
        draw_panel(svg, figure.panels[index],
                   {left, top, left + figure.panel_width, top + figure.panel_height}, legend);
    }
    legend.draw(svg, rows * figure.panel_height);
    return svg.document();
}

double quantile(const std::vector<double>& sorted, double share) {
    const double rank = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(rank);
    const std::size_t above = std::min(below + 1, sorted.size() - 1);
    return std::lerp(sorted[below], sorted[above], rank - std::floor(rank));
}

}  // namespace skd::plot
