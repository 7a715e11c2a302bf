#pragma once

#include <span>
#include <vector>

#include "solver/model/instance.hpp"
#include "solver/model/objectives.hpp"

namespace skd {

/// An objective vector in real numbers: in a file's units, or normalised.
struct Point {
    double cost = 0;
    double waiting = 0;

    friend auto operator<=>(const Point&, const Point&) = default;
};

using Front = std::vector<Point>;

[[nodiscard]] inline Point in_units(Objectives objectives, const Conventions& conventions) {
    return {conventions.in_units(objectives.cost), conventions.in_units(objectives.waiting)};
}

[[nodiscard]] Front in_units(std::span<const Objectives> points, const Conventions& conventions);

/// By rising cost, without repeats.
[[nodiscard]] Front non_dominated(Front points);

}  // namespace skd
