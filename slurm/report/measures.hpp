#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "solver/experiment/statistics/sample.hpp"

namespace skd::campaigns {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// What the report knows of one run. A measure that the run does not have is no_value.
struct Measures {
    double hv = no_value;
    double uhv = no_value;
    double igd_plus = no_value;
    double epsilon = no_value;
    double points = no_value;
    double cheapest = no_value;
    double vehicles = no_value;
    double cost_gap = no_value;
    double least_waiting = no_value;
    double seconds_to_target = no_value;  // infinite if the run never got there
    double seconds = no_value;
    double iterations = no_value;
};

/// How one of the Measures is named, compared and printed. Its key is its column in runs.csv.
struct Measure {
    enum class Better : std::uint8_t { lower, higher, untested };

    std::string_view key;
    std::string_view title;
    double Measures::* value;
    Better better;
    int decimals;

    /// The value with lower being better.
    [[nodiscard]] double loss(double measured) const {
        return better == Better::higher ? -measured : measured;
    }
};

inline constexpr auto all_measures = std::to_array<Measure>({
    {"hv", "Hypervolume", &Measures::hv, Measure::Better::higher, 4},
    {"uhv", "The thesis's uHV", &Measures::uhv, Measure::Better::higher, 4},
    {"igd_plus", "IGD+", &Measures::igd_plus, Measure::Better::lower, 4},
    {"epsilon", "Additive epsilon", &Measures::epsilon, Measure::Better::lower, 4},
    {"points", "Front size", &Measures::points, Measure::Better::higher, 1},
    {"cheapest", "Cost of the cheapest point", &Measures::cheapest, Measure::Better::lower, 1},
    {"vehicles", "Vehicles of the cheapest point", &Measures::vehicles, Measure::Better::untested, 2},
    {"cost_gap", "Gap to the known cost (%)", &Measures::cost_gap, Measure::Better::lower, 2},
    {"least_waiting", "Least waiting", &Measures::least_waiting, Measure::Better::lower, 1},
    {"seconds_to_target", "Seconds to the target", &Measures::seconds_to_target, Measure::Better::untested,
     3},
    {"seconds", "Seconds used", &Measures::seconds, Measure::Better::untested, 2},
    {"iterations", "Iterations", &Measures::iterations, Measure::Better::untested, 0},
});

}  // namespace skd::campaigns
