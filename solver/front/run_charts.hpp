#pragma once

#include "solver/formats/results/result.hpp"
#include "solver/plot/chart.hpp"

namespace skd {

struct PlottedRun {
    std::string source;
    std::string label;  // runs with the same one are drawn as one series
    RunRecord record;
    Front front;  // non-dominated
};

using PlottedRuns = std::vector<PlottedRun>;

/// In the order of their first runs. Front text, which names no instance, goes with the only one.
[[nodiscard]] std::vector<PlottedRuns> by_instance(PlottedRuns runs);
[[nodiscard]] std::vector<PlottedRuns> by_label(PlottedRuns runs);

/// Of runs on one instance. `reference` may be empty.
[[nodiscard]] plot::Chart front_chart(const PlottedRuns& runs, const Front& reference);

struct AnytimeAxes {
    bool iterations = false;  // in place of seconds
    bool cheapest = false;    // in place of the hypervolume
};

/// Of runs on one instance. Those of one label give their median, in a band from quartile to quartile.
[[nodiscard]] plot::Chart anytime_chart(const PlottedRuns& runs, AnytimeAxes axes);

}  // namespace skd
