#include "solver/neuopt/train/comparison.hpp"

#include "solver/api/registry.hpp"

namespace skd::neuopt {

Configuration reference_configuration(const Instance& instance, int iterations_per_customer) {
    Configuration configuration{parameter_table()};
    configuration.set("objective", "cost");
    configuration.set("iterations",
                      std::to_string(iterations_per_customer * std::max(1, instance.customers())));
    return configuration;
}

}  // namespace skd::neuopt
