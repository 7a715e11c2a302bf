#include "irace/runner/cost.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "solver/api/registry.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

constexpr std::array<std::string_view, 4> cost_names{"hypervolume", "anytime", "time-to-target", "distance"};
constexpr double default_gap_percent = 2;

}  // namespace

std::string_view TuningCost::name() const { return cost_names.at(static_cast<std::size_t>(kind)); }

FlagGroup cost_flags() {
    return {"Cost",
            {choice_flag("cost", {cost_names.begin(), cost_names.end()},
                         "hypervolume: minus that of the final front (default)\n"
                         "anytime: its mean over the whole run\n"
                         "time-to-target: seconds until the front is near the reference\n"
                         "distance: of the cheapest solution, as with --objective cost"),
             {"target-gap", "PERCENT",
              fmt::format("how near, in hypervolume or with --objective cost in distance (default {})",
                          default_gap_percent)}}};
}

TuningCost tuning_cost(const CommandLine& line, Configuration& configuration) {
    using Kind = TuningCost::Kind;
    const bool distance_alone = configuration.value("objective") == "cost";
    TuningCost cost{distance_alone ? Kind::distance : Kind::hypervolume,
                    line.real("target-gap", 0, 100).value_or(default_gap_percent) / 100};
    if (const auto chosen = line.choice("cost")) {
        cost.kind = static_cast<Kind>(*chosen);
    }
    if (distance_alone && (cost.kind == Kind::hypervolume || cost.kind == Kind::anytime)) {
        fail(Fault::bad_setting, "--cost {} needs both objectives, not --objective cost", cost.name());
    }
    if (line.has("target-gap") && cost.kind != Kind::time_to_target) {
        fail(Fault::bad_setting, "--target-gap needs --cost time-to-target");
    }
    if (cost.kind == Kind::distance && !distance_alone && configuration.values().contains("objective")) {
        fail(Fault::bad_setting,
             "--cost distance minimises distance alone, so it cannot go with --objective both");
    }
    if (cost.kind == Kind::distance) configuration.set("objective", "cost");
    return cost;
}

double final_cost(const RunRecord& record) {
    if (record.score) return *record.score;
    if (record.bounds) return 1;
    // No solution has more than two arcs per customer.
    return record.instance.conventions.in_units(
        Cost((2 * std::int64_t{record.instance.customers} + 1) * max_steps));
}

double anytime_cost(const RunRecord& record, const RunSettings& budget) {
    if (!record.score) return final_cost(record);
    double mean = 0;
    double previous = 0;
    for (const TracePoint& point : record.trace) {
        const double spent = budget.iterations > 0 ? static_cast<double>(point.iterations) /
                                                         static_cast<double>(budget.iterations)
                                                   : point.time.count() / budget.time_limit;
        mean += (point.score - previous) * std::max(0.0, 1 - spent);
        previous = point.score;
    }
    return mean;
}

double missed_target_cost(std::optional<double> score, double target, Seconds limit) {
    if (!score) return 2 * limit.count();
    const double shortfall = std::max(0.0, *score - target);
    return limit.count() * (1 + shortfall / (shortfall + (target != 0 ? std::abs(target) : 1)));
}

}  // namespace skd
