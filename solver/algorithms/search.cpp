#include "solver/algorithms/search.hpp"

namespace skd {
namespace {

bool uses_a_missing_depot_road(const Instance& instance, const Solution& solution) {
    if (solution.objectives().cost < Cost(no_road)) return false;
    return std::ranges::any_of(solution.routes(), [&](const SharedRoute& route) {
        const Tour& customers = route->customers;
        return !instance.has_road(depot, customers.front()) || !instance.has_road(customers.back(), depot);
    });
}

double default_time_limit(const Instance& instance, const ParameterValues& values) {
    return values.at("iterations") > 0 ? 0 : std::max(1, instance.customers()) / 10.0;
}

constexpr std::int64_t largest_exact_count = (std::int64_t{1} << 53) - 1;

}  // namespace

const Section<RunSettings> run_section{
    "Run",
    {{&RunSettings::seed, {"seed", "", Count{0, largest_exact_count}, "1", "seed of the random numbers"}},
     {&RunSettings::iterations,
      {"iterations", "steps", Count{0, largest_exact_count}, "0",
       "stop after this many turns of the algorithm's outer loop; 0 for no limit"}},
     {&RunSettings::time_limit,
      {"time-limit", "", Real{0.001, 1e7}, automatic,
       "stop after this many seconds; auto is 0.1 per customer, or no limit if iterations is set", untuned,
       always, default_time_limit}},
     {&RunSettings::threads,
      {"threads", "", Count{1, 1024}, "1",
       "threads that a run may use; the thesis's algorithms use only one"}},
     {&RunSettings::objective,
      {"objective", "", Choice{{"both", "cost"}}, "both",
       "find the front of distance against waiting time (both), or minimise distance alone (cost)"}}}};

const SavingsSolutions& Search::savings() {
    if (!savings_) savings_ = savings_solutions(*instance_);
    return *savings_;
}

bool Search::offer(const Solution& solution) {
    if (observer_) observer_(solution);
    const Objectives point = solution.objectives();
    if (solution.vehicles() > instance_->max_vehicles() || front_.covers(point)) return false;
    const bool needs_missing_road = uses_a_missing_depot_road(*instance_, solution);
    if (needs_missing_road && solved()) return false;
    // In these two cases the front holds only the cheapest solution.
    if (cost_only() || front_needs_missing_road_) {
        if (!front_.empty() && front_.points().front() < point) return false;
        front_.clear();
    }
    front_needs_missing_road_ = needs_missing_road;
    return front_.add(point, solution);
}

bool Search::finished() const {
    return (run_.iterations > 0 && iterations_ >= run_.iterations) || deadline_.passed();
}

double Search::progress() const {
    const double time_share = deadline_.stopwatch.elapsed() / deadline_.limit;
    if (run_.iterations == 0) return std::min(time_share, 1.0);
    // The clock lags, so that a generous time limit leaves a run with --iterations repeatable.
    constexpr double lag = 0.1;
    const double iteration_share = static_cast<double>(iterations_) / static_cast<double>(run_.iterations);
    const double lagging_time_share = (time_share - lag) / (1 - lag);
    return std::min(std::max(iteration_share, lagging_time_share), 1.0);
}

}  // namespace skd
