#pragma once

#include "solver/formats/results/result.hpp"
#include "solver/plot/chart.hpp"

namespace skd {

/// One run, as a figure shows it.
struct PlottedRun {
    std::string source;  // its file
    std::string label;   // runs with the same one are drawn as one series
    RunRecord record;
    Front front;  // non-dominated
};

using PlottedRuns = std::vector<PlottedRun>;

/// Groups the runs by instance, in the order of each group's first run. Front text names no instance, so it
/// joins the only group. If there are several, this fails with Fault::bad_setting.
[[nodiscard]] std::vector<PlottedRuns> by_instance(PlottedRuns runs);
/// Groups the runs by label, in the same order.
[[nodiscard]] std::vector<PlottedRuns> by_label(PlottedRuns runs);

/// Draws the fronts of runs on one instance, over a reference front unless that is empty.
[[nodiscard]] plot::Chart front_chart(const PlottedRuns& runs, const Front& reference);

struct AnytimeAxes {
    bool iterations = false;  // in place of seconds
    bool cheapest = false;    // in place of the hypervolume
};

/// Draws how one or more runs on one instance improved. Those of one label give their median, in a band from
/// quartile to quartile. Fails with Fault::bad_input if a run has no trace, or if hypervolumes are asked for
/// and the runs have different bounds.
[[nodiscard]] plot::Chart anytime_chart(const PlottedRuns& runs, AnytimeAxes axes);

}  // namespace skd
