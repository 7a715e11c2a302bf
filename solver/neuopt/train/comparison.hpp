#pragma once

#include <cmath>

#include "solver/api/solve.hpp"

// Runs on a list of instances, against the default algorithm's costs.
namespace skd::neuopt {

/// Of the default algorithm, for long enough to be all but optimal on small instances.
[[nodiscard]] Configuration reference_configuration(const Instance& instance, int iterations_per_customer);

/// In the instance's units; not a number without a solution.
[[nodiscard]] inline double cost_of(const Result& result) { return result.record.score.value_or(NAN); }

/// In percent.
[[nodiscard]] inline double gap(double cost, double reference) {
    return cost == reference ? 0 : 100 * (cost / reference - 1);
}

}  // namespace skd::neuopt
