// Times the two costly steps of SKD-MOEA/D, as its presets set them, on the instance given.
#include <fmt/format.h>

#include "solver/algorithms/thesis/weighted_search.hpp"
#include "solver/api/solve.hpp"
#include "solver/cli/program.hpp"
#include "solver/formats/instances/instance_file.hpp"
#include "solver/search/tour/split.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

Seconds descent_from_random(const Instance& instance, const Configuration& configuration) {
    constexpr int descents = 400;
    const ParameterValues values = configuration.resolve(instance).values;
    const int weight_vectors = static_cast<int>(values.at("subproblems"));
    Search search(instance, values, {}, {});
    WeightedSearch local_search(search, search.settings(local_search_section), weight_vectors);
    Tour tour = instance.customer_list();
    const Stopwatch stopwatch;
    for (int descent = 0; descent < descents; ++descent) {
        const Preference preference(uniform_weight_vector(descent % weight_vectors, weight_vectors));
        search.random().shuffle(tour);
        search.offer(local_search.improve(split(instance, tour, preference.weight_vector()), preference));
    }
    return stopwatch.elapsed() / descents;
}

void time_thesis_steps(const Arguments& arguments) {
    if (arguments.size() != 1) fail(Fault::bad_setting, "usage: bench-thesis-steps INSTANCE");
    const Instance instance = read_instance(arguments.front());
    Configuration configuration{parameter_table()};
    configuration.set("preset", "skd-moead-wg");
    configuration.set("iterations", "300");
    const ParameterValues values = configuration.resolve(instance).values;
    const auto offspring = values.at("iterations") * values.at("subproblems");
    std::map<std::string, Seconds> phases;
    for (const Result result = solve(instance, configuration);
         const auto& [phase, time] : result.record.activity.phases) {
        phases[phase] = time;
    }
    const auto show = [](std::string_view step, Seconds time) {
        fmt::print("{:.3f} ms  {}\n", time.count() * 1000, step);
    };
    show("a descent from a random solution", descent_from_random(instance, configuration));
    show("a descent in a run", phases["exploration"] / (offspring * values.at("mutation-rate")));
    show("an injection in a run, of up to N_i patterns", phases["injection"] / offspring);
}

}  // namespace
}  // namespace skd

int main(int argc, char** argv) { return skd::run_program(argc, argv, skd::time_thesis_steps); }
