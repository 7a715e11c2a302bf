#pragma once

#include <vector>

#include <nlohmann/json.hpp>

#include "solver/support/path.hpp"

namespace skd::neuopt {

/// One validation.
struct CurvePoint {
    std::int64_t updates = 0;
    double seconds = 0;
    double loss = 0;           // the mean since the last point; 0 if there was no update
    std::vector<double> gaps;  // in percent, by size

    [[nodiscard]] double mean_gap() const;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CurvePoint, updates, seconds, loss, gaps)

/// Writes curve.csv and curve.svg.
void write_curve(const Path& folder, const std::vector<CurvePoint>& curve, const std::vector<int>& sizes);

}  // namespace skd::neuopt
