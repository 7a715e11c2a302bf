#include "irace/runner/cost.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace skd {
namespace {

constexpr std::array<std::string_view, 4> cost_names{"hypervolume", "anytime", "time-to-target", "distance"};
constexpr double default_target_gap = 2;

}  // namespace

std::string_view TuningCost::name() const { return cost_names.at(static_cast<std::size_t>(kind)); }

FlagGroup cost_flags() {
    return {
        "Cost",
        {choice_flag("cost", {cost_names.begin(), cost_names.end()},
                     "what the tuning minimises (default: hypervolume, or distance with --objective cost):\n"
                     "hypervolume: minus the hypervolume of a run's final front\n"
                     "anytime: minus the mean hypervolume over the whole run\n"
                     "time-to-target: the seconds until a run is within --target-gap of the reference front\n"
                     "distance: the distance of a run's cheapest solution"),
         {"target-gap", "PERCENT",
          fmt::format("for --cost time-to-target, how far a run may fall short of the reference front's "
                      "hypervolume, or of its distance with --objective cost (default {})",
                      default_target_gap)}}};
}

TuningCost tuning_cost(const CommandLine& line, Configuration& configuration) {
    using Kind = TuningCost::Kind;
    const bool distance_alone = configuration.value("objective") == "cost";
    TuningCost cost{distance_alone ? Kind::distance : Kind::hypervolume,
                    line.real("target-gap", 0, 100).value_or(default_target_gap)};
    if (const auto chosen = line.choice("cost")) cost.kind = static_cast<Kind>(*chosen);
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
    const std::int64_t too_many_arcs = 2 * std::int64_t{record.instance.customers} + 1;
    return record.instance.conventions.in_units(Cost(too_many_arcs * max_steps));
}

double anytime_cost(const RunRecord& record, const RunSettings& budget) {
    if (!record.score) return final_cost(record);
    double mean = 0;
    double previous = 0;
    for (const TracePoint& point : record.trace) {
        const double share_spent = budget.iterations > 0 ? static_cast<double>(point.iterations) /
                                                               static_cast<double>(budget.iterations)
                                                         : point.time.count() / budget.time_limit;
        // An improvement counts for the rest of the budget.
        mean += (point.score - previous) * std::max(0.0, 1 - share_spent);
        previous = point.score;
    }
    return mean;
}

double missed_target_cost(std::optional<double> score, double target, Seconds limit) {
    if (!score) return 2 * limit.count();
    const double shortfall = std::max(0.0, *score - target);
    const double scale = target != 0 ? std::abs(target) : 1;
    return limit.count() * (1 + shortfall / (shortfall + scale));
}

}  // namespace skd
