#include "solver/plot/frame.hpp"

#include <cmath>

namespace skd::plot {
namespace {

constexpr double tick_length = 4;
constexpr double tick_font_size = 11;
constexpr double label_room = 20;
constexpr double slant = 40;  // in degrees, of the labels of categories that would collide
constexpr double slant_sine = 0.65;
constexpr double slant_cosine = 0.77;

void include_shown(Interval& data, const Axis& axis, std::span<const double> values) {
    for (const double value : values) {
        if (axis.shows(value)) data.include(value);
    }
}

std::vector<Tick> ticks_of(const Axis& axis, const Scale& scale, double spacing) {
    std::vector<Tick> ticks;
    ticks.reserve(axis.categories.size());
    for (const std::string& name : axis.categories)
        ticks.push_back({static_cast<double>(ticks.size()), name});
    if (!ticks.empty()) return ticks;
    const double count = std::abs(scale.high_pixel - scale.low_pixel) / spacing;
    return axis.log ? log_ticks(scale.range, count) : linear_ticks(scale.range, count);
}

double widest_label(const std::vector<Tick>& ticks) {
    double width = 0;
    for (const Tick& tick : ticks) width = std::max(width, text_width(tick.label, tick_font_size));
    return width;
}

Interval widened(Interval range, double length) {
    const double excess = (length - range.length()) / 2;
    return {range.low - excess, range.high + excess};
}

}  // namespace

std::pair<Interval, Interval> shown_ranges(const Chart& chart) {
    Interval x;
    Interval y;
    for (const Series& series : chart.series) {
        for (const Datum& datum : series.data) {
            if (!chart.x.shows(datum.x) || !chart.y.shows(datum.y)) continue;
            x.include(datum.x);
            y.include(datum.y);
            if (datum.spread) include_shown(y, chart.y, std::array{datum.spread->low, datum.spread->high});
        }
    }
    const bool sideways = lies_sideways(chart);
    for (const BoxSeries& boxes : chart.boxes) {
        for (const auto& sample : boxes.samples)
            include_shown(sideways ? x : y, sideways ? chart.x : chart.y, sample);
    }
    return {shown_range(chart.x, x), shown_range(chart.y, y)};
}

Frame::Frame(const Chart& chart, const Rectangle& panel) : chart_(&chart), panel_(panel) {
    const auto [x_range, y_range] = shown_ranges(chart);
    Rectangle area{panel.left + (chart.y.label.empty() ? 0 : label_room) + 14,
                   panel.top + (chart.title.empty() ? 12 : 28), panel.right - 16,
                   panel.bottom - (chart.x.label.empty() ? 0 : label_room) - 26};
    // The labels decide the margins, and the room that is left decides the labels.
    fit(area, x_range, y_range);
    const double most = (area.right - area.left) * 0.6;
    area.left += std::clamp(widest_label(y_ticks_), 26.0, std::max(most, 26.0));
    fit(area, x_range, y_range);
    slanted_ = x_labels_collide();
    if (!slanted_) return;
    const double overhang = slant_cosine * text_width(x_ticks_.front().label, tick_font_size);
    area.left = std::max(area.left, panel.left + std::min(overhang, most));
    area.bottom -= std::min(slant_sine * widest_label(x_ticks_), (area.bottom - area.top) / 2);
    fit(area, x_range, y_range);
}

void Frame::fit(const Rectangle& area, Interval x_range, Interval y_range) {
    if (chart_->aspect) {
        const double width = (area.right - area.left) / *chart_->aspect;
        const double height = area.bottom - area.top;
        const double per_pixel = std::max(x_range.length() / width, y_range.length() / height);
        x_range = widened(x_range, per_pixel * width);
        y_range = widened(y_range, per_pixel * height);
    }
    x_ = {x_range, chart_->x.log, area.left, area.right};
    y_ = {y_range, chart_->y.log, area.bottom, area.top};
    if (lies_sideways(*chart_)) std::swap(y_.low_pixel, y_.high_pixel);
    x_ticks_ = ticks_of(chart_->x, x_, 40);
    x_ticks_ = ticks_of(chart_->x, x_, std::max(40.0, widest_label(x_ticks_) + 14));
    y_ticks_ = ticks_of(chart_->y, y_, 28);
}

bool Frame::x_labels_collide() const {
    return !chart_->x.categories.empty() && widest_label(x_ticks_) + 4 > x_(1) - x_(0);
}

Rectangle Frame::area() const {
    return {x_.low_pixel, std::min(y_.low_pixel, y_.high_pixel), x_.high_pixel,
            std::max(y_.low_pixel, y_.high_pixel)};
}

double Frame::baseline() const {
    const Interval range = lies_sideways(*chart_) ? x_.range : y_.range;
    return std::clamp(0.0, range.low, range.high);
}

void Frame::draw_grid(Svg& svg) const {
    constexpr Stroke faint{"#e6e6e6", 0.7};
    const auto [left, top, right, bottom] = area();
    for (const auto& [value, label] : x_ticks_) {
        if (chart_->x.categories.empty() && !label.empty())
            svg.line({x_(value), top}, {x_(value), bottom}, faint);
    }
    for (const auto& [value, label] : y_ticks_) {
        if (chart_->y.categories.empty() && !label.empty())
            svg.line({left, y_(value)}, {right, y_(value)}, faint);
    }
}

void Frame::draw_axes(Svg& svg) const {
    constexpr Stroke rule{ink, 0.8};
    const auto [left, top, right, bottom] = area();
    const auto length = [](const Tick& tick) { return tick.label.empty() ? tick_length / 2 : tick_length; };
    svg.rectangle(area(), {}, rule);
    const Font x_font =
        slanted_ ? Font{tick_font_size, Anchor::end, slant} : Font{tick_font_size, Anchor::middle};
    for (const Tick& tick : x_ticks_) {
        svg.line({x_(tick.value), bottom}, {x_(tick.value), bottom + length(tick)}, rule);
        svg.text({x_(tick.value), bottom + (slanted_ ? 10 : 13)}, tick.label, x_font);
    }
    for (const Tick& tick : y_ticks_) {
        svg.line({left - length(tick), y_(tick.value)}, {left, y_(tick.value)}, rule);
        svg.text({left - 7, y_(tick.value)}, tick.label, {tick_font_size, Anchor::end});
    }
    const double middle = (left + right) / 2;
    // A long title shrinks to fit, in steps of half a pixel.
    const double title_size = std::min(13.0, (right - left + 24) / text_width(chart_->title + ' ', 1.06));
    svg.text({middle, panel_.top + 15}, chart_->title,
             {std::floor(2 * title_size) / 2, Anchor::middle, 0, true});
    svg.text({middle, panel_.bottom - 15}, chart_->x.label, {.anchor = Anchor::middle});
    svg.text({panel_.left + 13, (top + bottom) / 2}, chart_->y.label,
             {.anchor = Anchor::middle, .angle = 90});
}

}  // namespace skd::plot
