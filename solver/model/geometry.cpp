#include "solver/model/geometry.hpp"

#include <numbers>

namespace skd {
namespace {

constexpr double tsplib_pi = 3.141592;  // NOLINT(modernize-use-std-numbers): the published optima rest on it
constexpr double tsplib_radius_km = 6378.388;
constexpr double mean_radius_km = 6371.0088;

Spot on_unit_sphere(Location position, double pi) {
    const double longitude = position.x * pi / 180;
    const double latitude = position.y * pi / 180;
    return {std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude),
            std::sin(latitude)};
}

double angle_of_chord(double square) { return 2 * std::asin(std::min(1.0, std::sqrt(square) / 2)); }

}  // namespace

Geometry::Geometry(const std::vector<Location>& locations, Norm norm) : norm_(norm) {
    spots_.reserve(locations.size());
    for (const Location position : locations) {
        if (norm == Norm::globe || norm == Norm::tsplib_globe) {
            spots_.push_back(on_unit_sphere(position, norm == Norm::globe ? std::numbers::pi : tsplib_pi));
        } else {
            spots_.push_back({position.x, position.y, 0});
        }
    }
}

double Geometry::longest() const {
    Spot low = spots_.front();
    Spot high = low;
    for (const Spot& spot : spots_) {
        for (std::size_t axis = 0; axis < spot.size(); ++axis) {
            low[axis] = std::min(low[axis], spot[axis]);
            high[axis] = std::max(high[axis], spot[axis]);
        }
    }
    return between(low, high);
}

std::vector<Spot> Geometry::ranking_spots() const {
    return norm_ == Norm::manhattan || norm_ == Norm::maximum ? std::vector<Spot>{} : spots_;
}

double Geometry::other_norm(double dx, double dy, double square) const {
    // TSPLIB adds 1 and truncates, so even two cities at one spot are 1 apart once rounded up.
    constexpr double tsplib_least_km = 1e-6;
    switch (norm_) {
        case Norm::manhattan:
            return std::abs(dx) + std::abs(dy);
        case Norm::maximum:
            return std::max(std::abs(dx), std::abs(dy));
        case Norm::att:
            return std::sqrt(square / 10);
        case Norm::tsplib_globe:
            return std::max(tsplib_least_km, tsplib_radius_km * angle_of_chord(square));
        default:
            return mean_radius_km * angle_of_chord(square);
    }
}

double degrees_from_tsplib(double degrees_and_minutes) {
    const double degrees = std::trunc(degrees_and_minutes);
    return degrees + (degrees_and_minutes - degrees) * 100 / 60;
}

}  // namespace skd
