#include "solver/io/rounding.hpp"

#include <algorithm>
#include <cmath>

#include "solver/model/errors.hpp"

namespace skd {
namespace {

double steps_between(Position a, Position b, double steps_per_unit) {
    const double dx = (a.x - b.x) * steps_per_unit;
    const double dy = (a.y - b.y) * steps_per_unit;
    return std::sqrt((dx * dx) + (dy * dy));
}

}  // namespace

Duration read_duration(const LineReader& reader, std::string_view word, std::string_view meaning,
                       const Rounding& rounding) {
    const double steps = reader.number(word, meaning) * static_cast<double>(rounding.steps_per_unit);
    if (std::abs(steps) > max_steps) {
        reader.refuse(
            fmt::format("{} {} is over the limit of {}", meaning, word, max_steps / rounding.steps_per_unit));
    }
    if (rounding.name != unrounded.name && std::abs(steps - std::round(steps)) > 1e-6) {
        reader.refuse(
            fmt::format("{} {} has more decimals than the rounding '{}' keeps; pass --rounding none", meaning,
                        word, rounding.name));
    }
    return Duration(std::llround(steps));
}

std::shared_ptr<const ArcTable> euclidean_arcs(const std::vector<Site>& sites, const Rounding& rounding) {
    const auto scale = static_cast<double>(rounding.steps_per_unit);
    std::vector<Position> positions;
    Position low = sites.front().position;
    Position high = low;
    for (const Site& site : sites) {
        positions.push_back(site.position);
        low = {std::min(low.x, site.position.x), std::min(low.y, site.position.y)};
        high = {std::max(high.x, site.position.x), std::max(high.y, site.position.y)};
    }
    if (steps_between(low, high, scale) >= max_steps) {
        fail(ExitCode::bad_input, "the coordinates span {:g}, over the limit of {} for the rounding '{}'",
             steps_between(low, high, 1), max_steps / rounding.steps_per_unit, rounding.name);
    }
    return std::make_shared<const ArcTable>(
        static_cast<int>(sites.size()), [positions, scale, offset = rounding.offset](Node from, Node to) {
            return static_cast<std::int32_t>(steps_between(positions[from], positions[to], scale) + offset);
        });
}

}  // namespace skd
