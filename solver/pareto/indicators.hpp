#pragma once

#include <cstdint>

#include "solver/pareto/scalar_cost.hpp"

// Each takes points in any order and judges the non-dominated ones, in O(n log n). A reference is never
// empty. An empty front is infinitely far from it.
namespace skd {

/// With the ideal point at (0, 0) and the corner at (1, 1).
[[nodiscard]] Front normalised(Front points, const Bounds& bounds);

/// The uHV of the thesis's Tables 5.11 and 5.12: the area up to (1.001, 1.001), once each objective is scaled
/// from the reference's least value to 1.2 times its greatest. It is no ratio, and may exceed 1.
[[nodiscard]] double thesis_uhv(Front front, const Front& reference);

/// The share of `covered` that `front` dominates or equals: Zitzler's C(front, covered).
[[nodiscard]] double coverage(const Front& front, const Front& covered);

enum class Units : std::uint8_t { normalised, of_the_files };

/// The quality of one front, against a reference front.
struct Indicators {
    double hypervolume = 0;      // up to the corner of the bounds
    double hypervolume_gap = 0;  // percent of the reference's hypervolume that is missed
    double uhv = 0;
    double igd = 0;       // the mean distance from a reference point to the nearest point of the front
    double igd_plus = 0;  // the same, counting only the objectives in which the front's point is worse
    double epsilon = 0;   // the least amount to take off both objectives for the front to cover the reference
    double coverage = 0;  // of the reference
};

/// A reference front, prepared once to score many fronts. Objectives are normalised by the bounds, which by
/// default are those around the reference. The uHV has its own scale.
class ReferenceFront {
public:
    explicit ReferenceFront(const Front& reference) : ReferenceFront(reference, bounds_around(reference)) {}
    ReferenceFront(const Front& reference, const Bounds& bounds);

    [[nodiscard]] const Front& reference() const { return reference_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] Indicators measure(const Front& points, Units units = Units::normalised) const;

private:
    Front reference_;
    Bounds bounds_;
    Front normalised_reference_;
    double reference_hypervolume_;
};

}  // namespace skd
