#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace skd::plot {

/// Makes a text safe in XML or HTML, also inside a quoted attribute. Drops the bytes that XML cannot hold.
[[nodiscard]] std::string xml_escaped(std::string_view text);

/// A point of a drawing, measured from its top left corner.
struct Pixel {
    double x = 0;
    double y = 0;
};

struct Rectangle {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

inline constexpr std::string_view ink = "#222222";

struct Stroke {
    std::string_view colour = ink;
    double width = 1;
    std::string_view dash;  // as SVG's stroke-dasharray
};

struct Fill {
    std::string_view colour = "none";
    double opacity = 1;
};

inline constexpr Stroke no_stroke{"none"};

enum class Marker : std::uint8_t { circle, square, triangle, diamond, wedge };
enum class Anchor : std::uint8_t { start, middle, end };

struct Font {
    double size = 12;
    Anchor anchor = Anchor::start;
    double angle = 0;  // in degrees, anticlockwise
    bool bold = false;
};

/// The width of a text in pixels, as an estimate that errs on the wide side.
[[nodiscard]] double text_width(std::string_view text, double font_size = Font{}.size);

/// A drawing on white. It uses no id, class or script, so any number of them can stand inside one HTML page.
class Svg {
public:
    Svg(double width, double height);

    void line(Pixel from, Pixel to, const Stroke& stroke = {});
    void polyline(std::span<const Pixel> points, const Stroke& stroke = {});
    void polygon(std::span<const Pixel> points, const Fill& fill, const Stroke& stroke = no_stroke);
    void rectangle(const Rectangle& area, const Fill& fill, const Stroke& stroke = no_stroke);
    /// A marker that the one before it would hide is left out.
    void markers(std::span<const Pixel> centres, Marker shape, double radius, const Fill& fill);
    /// `at` is level with the middle of the letters.
    void text(Pixel at, std::string_view text, const Font& font = {});

    /// What is drawn until end_clip() shows only inside `area`.
    void begin_clip(const Rectangle& area);
    void end_clip();

    [[nodiscard]] std::string document() const { return body_ + "</svg>\n"; }

private:
    void path(std::string_view outline, const Fill& fill, const Stroke& stroke);

    std::string body_;
};

}  // namespace skd::plot
