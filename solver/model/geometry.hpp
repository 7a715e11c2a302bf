#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "solver/model/instance.hpp"

namespace skd {

/// How the distance between two locations is measured.
enum class Norm : std::uint8_t {
    euclidean,
    manhattan,
    maximum,
    att,           // TSPLIB's pseudo-Euclidean distance
    tsplib_globe,  // kilometres on TSPLIB's sphere, with its value of pi
    globe,         // kilometres on a sphere of the Earth's mean radius
};

/// Unrounded distances between locations.
class Geometry {
public:
    Geometry(const std::vector<Location>& locations, Norm norm);

    [[nodiscard]] double operator()(Node from, Node to) const { return between(spots_[from], spots_[to]); }
    /// No distance is longer.
    [[nodiscard]] double longest() const;
    /// As InstanceData::spots.
    [[nodiscard]] std::vector<Spot> ranking_spots() const;

private:
    [[nodiscard]] double between(const Spot& a, const Spot& b) const {
        const double dx = a[0] - b[0];
        const double dy = a[1] - b[1];
        const double dz = a[2] - b[2];
        const double square = dx * dx + dy * dy + dz * dz;
        return norm_ == Norm::euclidean ? std::sqrt(square) : other_norm(dx, dy, square);
    }
    [[nodiscard]] double other_norm(double dx, double dy, double square) const;

    std::vector<Spot> spots_;
    Norm norm_;
};

/// TSPLIB's GEO files write 16 degrees 47 minutes as 16.47.
[[nodiscard]] double degrees_from_tsplib(double degrees_and_minutes);

}  // namespace skd
