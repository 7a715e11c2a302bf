#include "solver/neuopt/train/exercise.hpp"

#include "solver/neuopt/search/uniform_set.hpp"

namespace skd::neuopt {
namespace {

std::unique_ptr<Problem> uniform_problem(const Architecture& architecture, int size, Random& random) {
    const double mean_loads = size * (1 + largest_uniform_demand) / 2.0 / usual_capacity(size);
    const int copies =
        architecture.problem == Kind::tsp ? 0 : depot_copies(architecture.depots, size, mean_loads);
    for (;;) {
        // Far from the seeds of the test and validation sets.
        const auto seed = static_cast<std::uint32_t>(random.bits() | (1U << 31U));
        const UniformSet set{architecture.problem, size, seed, 1};
        auto problem = std::make_unique<Problem>(instance_of(first_instances(set, 1).front()), copies);
        if (first_cycle(*problem, random).feasible()) return problem;
    }
}

}  // namespace

Exercise::Exercise(const Architecture& architecture, int size, std::uint64_t seed)
    : random_(seed),
      problem_(uniform_problem(architecture, size, random_)),
      walk_(first_cycle(*problem_, random_)) {}

}  // namespace skd::neuopt
