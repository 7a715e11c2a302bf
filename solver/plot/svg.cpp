#include "solver/plot/svg.hpp"

#include <array>
#include <cmath>

#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>

namespace skd::plot {
namespace {

/// Finer than print shows, and short.
double hundredths(double length) { return std::round(100 * length) / 100; }

std::string outline_through(std::span<const Pixel> points) {
    std::string outline;
    for (const Pixel point : points) {
        outline +=
            fmt::format("{}{} {}", outline.empty() ? 'M' : 'L', hundredths(point.x), hundredths(point.y));
    }
    return outline;
}

/// Relative to the centre. The shapes have about the same area.
std::string marker_outline(Marker shape, double radius) {
    const auto times = [&](double factor) { return hundredths(factor * radius); };
    switch (shape) {
        case Marker::square:
            return fmt::format("m-{0} -{0}h{1}v{1}h-{1}z", times(0.9), times(1.8));
        case Marker::triangle:
            return fmt::format("m0 -{0}l{0} {1}h-{2}z", times(1.3), times(2.2), times(2.6));
        case Marker::wedge:
            return fmt::format("m0 {0}l{0} -{1}h-{2}z", times(1.3), times(2.2), times(2.6));
        case Marker::diamond:
            return fmt::format("m0 -{0}l{0} {0}l-{0} {0}l-{0} -{0}z", times(1.25));
        case Marker::circle:
            break;
    }
    return fmt::format("m-{0} 0a{0} {0} 0 1 0 {1} 0a{0} {0} 0 1 0 -{1} 0z", times(1), times(2));
}

double letter_width(char letter) {
    const auto code = static_cast<unsigned char>(letter);
    if (code >= 0xE0) return 1;
    if (code >= 0x80) return code >= 0xC0 ? 0.7 : 0;
    if (std::string_view(" .,:;'!|()[]/-fijlrtI").find(letter) != std::string_view::npos) return 0.34;
    if (std::string_view("mwMW%@").find(letter) != std::string_view::npos) return 0.92;
    return letter >= 'A' && letter <= 'Z' ? 0.73 : 0.58;
}

}  // namespace

std::string xml_escaped(std::string_view text) {
    std::string escaped;
    for (const char letter : boost::locale::conv::utf_to_utf<char>(std::string(text))) {
        if (std::string_view("&<>\"'").find(letter) != std::string_view::npos) {
            escaped += fmt::format("&#{};", static_cast<int>(letter));
        } else if (static_cast<unsigned char>(letter) >= ' ' || letter == '\n' || letter == '\t') {
            escaped += letter;
        }
    }
    return escaped;
}

double text_width(std::string_view text, double font_size) {
    double width = 0;
    for (const char letter : text) width += letter_width(letter);
    return width * font_size;
}

Svg::Svg(double width, double height)
    : body_(fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
                        R"(viewBox="0 0 {0} {1}" font-family="Helvetica, Arial, sans-serif" )"
                        "stroke-linejoin=\"round\">\n",
                        std::ceil(width), std::ceil(height))) {
    rectangle({0, 0, std::ceil(width), std::ceil(height)}, {"#ffffff"});
}

void Svg::line(Pixel from, Pixel to, const Stroke& stroke) { polyline(std::array{from, to}, stroke); }

void Svg::polyline(std::span<const Pixel> points, const Stroke& stroke) {
    if (points.size() > 1) path(outline_through(points), {}, stroke);
}

void Svg::polygon(std::span<const Pixel> points, const Fill& fill, const Stroke& stroke) {
    if (!points.empty()) path(outline_through(points) + 'z', fill, stroke);
}

void Svg::rectangle(const Rectangle& area, const Fill& fill, const Stroke& stroke) {
    const auto [left, top, right, bottom] = area;
    polygon(std::array<Pixel, 4>{{{left, top}, {right, top}, {right, bottom}, {left, bottom}}}, fill, stroke);
}

void Svg::markers(std::span<const Pixel> centres, Marker shape, double radius, const Fill& fill) {
    const std::string marker = marker_outline(shape, radius);
    std::string outline;
    const Pixel* last = nullptr;
    for (const Pixel& centre : centres) {
        // Dense fronts would otherwise spend most of the file on markers that hide each other.
        if (last != nullptr && std::hypot(centre.x - last->x, centre.y - last->y) < radius / 4) continue;
        outline += outline_through({&centre, 1}) + marker;
        last = &centre;
    }
    if (!outline.empty()) path(outline, fill, no_stroke);
}

void Svg::text(Pixel at, std::string_view text, const Font& font) {
    if (text.empty()) return;
    constexpr std::array anchors{"start", "middle", "end"};
    const double x = hundredths(at.x);
    // Converters to PDF ignore dominant-baseline, so the baseline is placed by hand.
    body_ += fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}" text-anchor="{}")", x,
                         hundredths(at.y + (0.35 * font.size)), font.size, ink,
                         anchors.at(static_cast<std::size_t>(font.anchor)));
    if (font.bold) body_ += R"( font-weight="bold")";
    if (font.angle != 0)
        body_ += fmt::format(" transform=\"rotate({} {} {})\"", -font.angle, x, hundredths(at.y));
    body_ += fmt::format(">{}</text>\n", xml_escaped(text));
}

void Svg::begin_clip(const Rectangle& area) {
    body_ += fmt::format(R"(<svg x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}">)",
                         hundredths(area.left), hundredths(area.top), hundredths(area.right - area.left),
                         hundredths(area.bottom - area.top));
}

void Svg::end_clip() { body_ += "</svg>\n"; }

void Svg::path(std::string_view outline, const Fill& fill, const Stroke& stroke) {
    body_ += fmt::format(R"(<path d="{}" fill="{}")", outline, fill.colour);
    if (fill.opacity < 1) body_ += fmt::format(R"( fill-opacity="{}")", fill.opacity);
    if (stroke.colour != no_stroke.colour) {
        body_ += fmt::format(R"( stroke="{}" stroke-width="{}")", stroke.colour, hundredths(stroke.width));
    }
    if (!stroke.dash.empty()) body_ += fmt::format(R"( stroke-dasharray="{}")", stroke.dash);
    body_ += "/>\n";
}

}  // namespace skd::plot
