#include "solver/algorithms/anneal/settings.hpp"

#include <cmath>

#include "solver/algorithms/thesis/settings.hpp"
#include "solver/search/ruin/route_picker.hpp"

namespace skd::anneal {
namespace {

/// Too short for the slow gains of regional annealings. With iterations, the clock has no say in the result.
bool short_budget(const Instance& instance, const RunSettings& run) {
    constexpr double iterations_per_customer = 8;
    constexpr double seconds_per_customer = 0.03;
    const double customers_afforded = run.iterations > 0
                                          ? static_cast<double>(run.iterations) / iterations_per_customer
                                          : run.time_limit / seconds_per_customer;
    return customers_afforded * run.threads < instance.customers();
}

bool has_loose_windows(const Instance& instance) {
    constexpr double share_of_the_day = 0.4;
    const Site& depot_site = instance.site(depot);
    Duration total_width;
    bool any_opens_late = false;
    for (const Node customer : instance.customer_list()) {
        const Site& site = instance.site(customer);
        any_opens_late |= site.ready > depot_site.ready;
        total_width += std::min({site.due, depot_site.due, Duration(max_steps)}) - site.ready;
    }
    const Duration day = depot_site.due - depot_site.ready;
    return any_opens_late && total_width.real() >= share_of_the_day * day.real() * instance.customers();
}

/// A few windows hold a long route in shape, so that it changes only by way of much worse solutions.
bool short_run_on_long_routes(const Instance& instance, const ParameterValues& values) {
    const RunSettings run = run_section.read(values);
    // The gain was measured at 200 customers. At 100 there is a loss.
    constexpr int fewest_customers = 150;
    constexpr int most_customers = 300;
    return run.objective == Objective::both && short_budget(instance, run) &&
           instance.customers() >= fewest_customers && instance.customers() <= most_customers &&
           has_room_for_long_routes(instance) && has_loose_windows(instance);
}

double default_start_temperature(const Instance& instance, const ParameterValues& values) {
    const double by_size = std::clamp(std::sqrt(instance.customers()) / 14, 0.85, 2.0);
    return short_run_on_long_routes(instance, values) ? by_size * 2.3 : by_size;
}

double default_region_share(const Instance& instance, const ParameterValues& values) {
    return short_run_on_long_routes(instance, values) ? 0 : 0.4;
}

double default_string_length(const Instance& instance, const ParameterValues& values) {
    return short_run_on_long_routes(instance, values) ? 20 : 8;
}

double default_region_size(const Instance& instance, const ParameterValues& /*values*/) {
    return std::clamp(std::round(5 * std::sqrt(instance.customers())), 1.0, 200.0);
}

constexpr Real temperature_domain{0.0001, 100};
constexpr Real share_domain{0, 0.95};
constexpr Real jitter_domain{0, 3};
constexpr Count size_domain{1, largest_subproblem};
const Conditions for_a_front{{"objective", {"both"}}};

}  // namespace

const Section<AnnealingSettings> annealing_section{
    "Default algorithm: annealings",
    {{&AnnealingSettings::count,
      {"expeditions", "", Count{1, 100'000}, "50",
       "fewest annealings that share the budget of a run for a front", TuningRange{10, 200, log_scale},
       for_a_front}},
     {&AnnealingSettings::length,
      {"expedition-length", "", Real{0, 1e6}, "0.1",
       "most moves of one annealing, as a multiple of the number of customers cubed",
       TuningRange{0.02, 0.5, log_scale}}},
     {&AnnealingSettings::floor,
      {"expedition-floor", "", Count{1, 100'000}, "50",
       "fewest moves of one annealing, per customer, if the budget has that many"}},
     {&AnnealingSettings::start_temperature,
      {"start-heat", "", temperature_domain, automatic,
       "first temperature of an annealing, as a multiple of the distance per customer; auto rises from 0.85 "
       "to 2 with the customers, times 2.3 in a short run on long routes",
       TuningRange{0.2, 3, log_scale}, always, default_start_temperature}},
     {&AnnealingSettings::end_temperature,
      {"end-heat", "", temperature_domain, "0.05",
       "last temperature of an annealing, as a multiple of the distance per customer",
       TuningRange{0.005, 0.15, log_scale}}},
     {&AnnealingSettings::jitter,
      {"expedition-jitter", "", jitter_domain, "0.6",
       "random spread of the weight that an annealing gives to waiting, around the front's slope",
       TuningRange{0, 1.5}, for_a_front}},
     {&AnnealingSettings::size,
      {"expedition-size", "", size_domain, "200",
       "customers in the subproblem on which an annealing works at a time", TuningRange{60, 250}}}}};

const Section<RegionSettings> region_section{
    "Default algorithm: regional annealings",
    {{&RegionSettings::share,
      {"region-share", "", share_domain, automatic,
       "final share of the budget, in which each annealing keeps to a region of neighbouring routes; auto is "
       "0.4, or 0 in a short run on long routes",
       TuningRange{0, 0.9}, always, default_region_share}},
     {&RegionSettings::size,
      {"region-size", "", size_domain, automatic,
       "customers in a region of neighbouring routes, on average; auto is 5 times the square root of their "
       "number, up to 200",
       TuningRange{40, 200}, always, default_region_size}},
     {&RegionSettings::length,
      {"region-length", "", Real{0, 1e6}, "1",
       "moves of a regional annealing, as a multiple of the region's customers squared",
       TuningRange{0.3, 10, log_scale}}},
     {&RegionSettings::start_temperature,
      {"region-heat", "", temperature_domain, "0.5",
       "first temperature of a regional annealing, as a multiple of the distance per customer",
       TuningRange{0.1, 2, log_scale}}}}};

const Section<PolishSettings> polish_section{
    "Default algorithm: work on the front",
    {{&PolishSettings::first_share,
      {"first-polish-share", "", share_domain, "0.15",
       "share of the moves that polish solutions of the front, at the start of the run", TuningRange{0, 0.6},
       for_a_front}},
     {&PolishSettings::last_share,
      {"last-polish-share", "", share_domain, "0.6",
       "share of the moves that polish solutions of the front, at the end of the run", TuningRange{0.2, 0.95},
       for_a_front}},
     {&PolishSettings::moves,
      {"polish-moves", "", Count{1, 100'000}, "200",
       "moves of one polish, which is a short search from a solution of the front",
       TuningRange{50, 1000, log_scale}, for_a_front}},
     {&PolishSettings::temperature,
      {"polish-heat", "", temperature_domain, "0.09",
       "temperature of a polish, as a multiple of the distance per customer",
       TuningRange{0.02, 0.3, log_scale}, for_a_front}},
     {&PolishSettings::jitter,
      {"polish-jitter", "", jitter_domain, "0.7",
       "random spread of the weight that a polish gives to waiting, around the front's slope",
       TuningRange{0, 1.5}, for_a_front}},
     {&PolishSettings::cap_rate,
      {"cap-rate", "", unit_interval, "0.55",
       "probability that a polish penalises any waiting above that of the solution it starts from",
       any_probability, for_a_front}},
     {&PolishSettings::size,
      {"polish-size", "", size_domain, "110", "customers in the subproblem on which a polish works",
       TuningRange{40, 200}, for_a_front}},
     {&PolishSettings::crossovers,
      {"crossings", "", Count{0, 10'000}, "40",
       "crossovers in which two solutions exchange whole routes, per iteration and thread",
       TuningRange{0, 120}}},
     {&PolishSettings::injections,
      {"injections", "", Count{0, 100}, "0",
       "solutions of the front into which learned patterns are injected, per iteration and thread",
       TuningRange{0, 3}}}}};

const Section<RuinSettings> ruin_section{
    "Default algorithm: ruin and recreate",
    {{&RuinSettings::removed,
      {"removed", "", Count{1, 200}, "11", "customers that one ruin removes, on average",
       TuningRange{5, 20}}},
     {&RuinSettings::string_length,
      {"string-length", "", Count{1, 200}, automatic,
       "most consecutive customers that a ruin removes from one route; auto is 8, or 20 in a short run on "
       "long routes",
       TuningRange{4, 30}, always, default_string_length}},
     {&RuinSettings::split_rate,
      {"split-rate", "", unit_interval, "0.5",
       "probability that a removed string of customers leaves some in its middle on their route",
       any_probability}},
     {&RuinSettings::timely_rate,
      {"timely-rate", "", unit_interval, "0.7",
       "probability that a ruin removes customers that are near in time as well as in space",
       any_probability}},
     {&RuinSettings::rewire_rate,
      {"rewire-rate", "", unit_interval, "0.45",
       "probability that two routes exchange tails, or part of one is reversed, before a ruin",
       any_probability}},
     {&RuinSettings::opening_rate,
      {"opening-rate", "", unit_interval, "0.03",
       "probability that the first customer to be reinserted opens a new route", TuningRange{0, 0.15}}},
     {&RuinSettings::blink_rate,
      {"blink-rate", "", unit_interval, "0.01",
       "probability that a reinsertion skips any one insertion position",
       TuningRange{0.001, 0.1, log_scale}}},
     {&RuinSettings::discount_rate,
      {"discount-rate", "", unit_interval, "0.4",
       "probability that a reinsertion gives waiting only a random share of its weight", any_probability,
       for_a_front}},
     {&RuinSettings::vector_code,
      {"vector-code", "", untuned_choice({"scalar", "baseline", "avx2", "avx512"}), "avx512",
       "widest vector instructions to use, if the processor has them; this changes only the speed"}}}};

}  // namespace skd::anneal
