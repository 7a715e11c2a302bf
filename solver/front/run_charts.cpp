#include "solver/front/run_charts.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "solver/experiment/anytime.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

using Curve = std::vector<plot::Datum>;

std::vector<PlottedRuns> grouped_runs(PlottedRuns runs, auto key_of) {
    std::vector<PlottedRuns> groups;
    std::map<std::string, std::size_t> indices;
    for (PlottedRun& run : runs) {
        const auto [entry, is_new] = indices.emplace(key_of(run), groups.size());
        if (is_new) groups.emplace_back();
        groups[entry->second].push_back(std::move(run));
    }
    return groups;
}

Curve front_curve(const Front& front) {
    Curve curve;
    for (const Point point : front) curve.push_back({point.cost, point.second});
    return curve;
}

AnytimeCurve anytime_curve(const PlottedRun& run, AnytimeAxes axes) {
    if (run.record.trace.empty()) {
        fail(Fault::bad_input, "{} has no trace; only a result of skd-solve has one", run.source);
    }
    // The start, at iteration 0, cannot be drawn on a logarithmic axis.
    const auto moment = [&](Seconds time, std::int64_t iterations) {
        return axes.iterations ? std::max(1.0, static_cast<double>(iterations))
                               : std::max(1e-6, time.count());
    };
    AnytimeCurve curve;
    for (const TracePoint& point : run.record.trace) {
        const double value = axes.cheapest ? point.cheapest : -point.score;
        curve.push_back({moment(point.time, point.iterations), value});
    }
    const double end = std::max(curve.back().time, moment(run.record.time, run.record.iterations));
    curve.push_back({end, curve.back().value});
    return curve;
}

/// Evenly spread on a logarithmic axis, from the time at which every curve has begun until the last has
/// ended.
Sample common_times(const std::vector<AnytimeCurve>& curves) {
    double first = 0;
    double last = 0;
    for (const AnytimeCurve& curve : curves) {
        first = std::max(first, curve.front().time);
        last = std::max(last, curve.back().time);
    }
    constexpr int steps = 200;
    Sample times(steps + 1, last);
    for (int step = 0; step < steps; ++step)
        times[step] = first * std::pow(last / first, static_cast<double>(step) / steps);
    return times;
}

/// A lone run is drawn step by step, and several as their median in a band.
Curve anytime_data(const std::vector<AnytimeCurve>& curves) {
    Curve data;
    if (curves.size() == 1) {
        for (const auto [time, value] : curves.front()) data.push_back({time, value});
        return data;
    }
    for (const auto& [time, lower, median, upper] :
         median_curve(curves, common_times(curves), plot::quantile))
        data.push_back({time, median, plot::Interval{lower, upper}});
    return data;
}

void require_common_bounds(const PlottedRuns& runs) {
    for (const PlottedRun& run : runs) {
        if (run.record.bounds == runs.front().record.bounds || run.record.trace.empty()) continue;
        fail(Fault::bad_input,
             "{} and {} were scored on different bounds; solve with the same --reference, or pass --cheapest",
             runs.front().source, run.source);
    }
}

std::string instance_name_of(const PlottedRuns& runs) {
    for (const PlottedRun& run : runs) {
        if (!run.record.instance.name.empty()) return run.record.instance.name;
    }
    return "";
}

}  // namespace

std::vector<PlottedRuns> by_instance(PlottedRuns runs) {
    std::map<std::string, std::string> source_by_hash;
    for (const PlottedRun& run : runs) source_by_hash.emplace(run.record.instance.hash, run.source);
    if (!source_by_hash.contains("")) {
        return grouped_runs(std::move(runs), [](const PlottedRun& run) { return run.record.instance.hash; });
    }
    if (source_by_hash.size() > 2) {
        fail(Fault::bad_setting, "{} names no instance, and the other files are of several",
             source_by_hash.at(""));
    }
    return {std::move(runs)};
}

std::vector<PlottedRuns> by_label(PlottedRuns runs) {
    return grouped_runs(std::move(runs), [](const PlottedRun& run) { return run.label; });
}

plot::Chart front_chart(const PlottedRuns& runs, const Front& reference) {
    plot::Chart chart{instance_name_of(runs), {"Cost"}, {"Waiting"}};
    if (!reference.empty()) {
        chart.series.push_back(
            {"reference", front_curve(reference), plot::Style::step, plot::Look{{"#999999", 1.4}, {}, 5}});
    }
    for (const PlottedRun& run : runs) chart.series.push_back({run.label, front_curve(run.front)});
    return chart;
}

plot::Chart anytime_chart(const PlottedRuns& runs, AnytimeAxes axes) {
    if (!axes.cheapest) require_common_bounds(runs);
    axes.cheapest = axes.cheapest || !runs.front().record.bounds;
    plot::Chart chart{instance_name_of(runs),
                      {axes.iterations ? "Iterations" : "Seconds", true},
                      {axes.cheapest ? "Cost of the cheapest solution" : "Normalised hypervolume"}};
    for (const PlottedRuns& group : by_label(runs)) {
        std::vector<AnytimeCurve> curves;
        curves.reserve(group.size());
        for (const PlottedRun& run : group) curves.push_back(anytime_curve(run, axes));
        chart.series.push_back({group.front().label, anytime_data(curves), plot::Style::step});
    }
    return chart;
}

}  // namespace skd
