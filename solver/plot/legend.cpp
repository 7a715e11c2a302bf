#include "solver/plot/legend.hpp"

namespace skd::plot {
namespace {

constexpr double legend_row_height = 18;
constexpr double key_width = 26;
constexpr double key_margin = 6;
constexpr double entry_margin = 16;

}  // namespace

Legend::Legend(const Figure& figure, double width) : width_(width) {
    for (const Chart& chart : figure.panels) {
        for (const BoxSeries& boxes : chart.boxes) add(boxes.name, std::nullopt, std::nullopt);
        for (const Series& series : chart.series) add(series.name, series.style, series.look);
    }
}

void Legend::add(const std::string& name, std::optional<Style> style, const std::optional<Look>& look) {
    if (name.empty() || !indices_.try_emplace(name, entries_.size()).second) return;
    const double needed = key_width + key_margin + text_width(name) + entry_margin;
    if (row_widths_.empty() || row_widths_.back() + needed > width_) row_widths_.push_back(0);
    entries_.push_back({name, look ? *look : nth_look(looks_given_++), style,
                        static_cast<int>(row_widths_.size()) - 1, row_widths_.back() + (entry_margin / 2)});
    row_widths_.back() += needed;
    width_ = std::max(width_, needed);
}

Look Legend::look_of(const std::string& name) const {
    const auto found = indices_.find(name);
    return found != indices_.end() ? entries_[found->second].look : nth_look(0);
}

double Legend::height() const {
    return entries_.empty() ? 0 : (static_cast<double>(row_widths_.size()) + 0.3) * legend_row_height;
}

void Legend::draw(Svg& svg, double top) const {
    for (const auto& [name, look, style, row, left] : entries_) {
        const double x = left + ((width_ - row_widths_[row]) / 2);
        const Pixel centre{x + (style == Style::scatter ? key_width - 5 : key_width / 2),
                           top + ((row + 0.5) * legend_row_height)};
        if (!style) {
            svg.rectangle({x + 10, centre.y - 5, x + key_width, centre.y + 5}, {look.stroke.colour, 0.75});
        } else if (*style != Style::scatter) {
            svg.line({x, centre.y}, {x + key_width, centre.y}, stroke_for(*style, look));
        }
        if (style && has_markers(*style)) {
            svg.markers({&centre, 1}, look.marker, std::max(look.radius, 3.0), {look.stroke.colour});
        }
        svg.text({x + key_width + key_margin, centre.y}, name);
    }
}

}  // namespace skd::plot
