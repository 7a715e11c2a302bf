#pragma once

#include <array>

#include "solver/plot/svg.hpp"

namespace skd::plot {

/// Okabe and Ito's colours, which the colour-blind tell apart, with olive for the yellow that white swallows.
inline constexpr std::array<std::string_view, 8> palette{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                         "#e69f00", "#56b4e9", "#444444", "#999933"};

struct Look {
    Stroke stroke;  // whose colour is also that of markers, bars and boxes
    Marker marker = Marker::circle;
    double radius = 3;
};

/// Forty different looks, whose markers and dashes also tell them apart in grey print.
[[nodiscard]] constexpr Look nth_look(std::size_t index) {
    constexpr std::array<std::string_view, 5> dashes{"", "6 2.5", "2 2", "8 2 2 2", "4 4"};
    const std::size_t variant = index % dashes.size();
    return {{palette.at(index % palette.size()), 1.6, dashes.at(variant)}, static_cast<Marker>(variant)};
}

}  // namespace skd::plot
